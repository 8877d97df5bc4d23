#include "cli/heap.h"

#include <cstdlib>

#if defined(__GLIBC__) && defined(__linux__)
#include <malloc.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#endif

namespace sleuth::cli {

void tuneHeapForImages() {
#if defined(__GLIBC__) && defined(__linux__)
  // The memory of one stage's images is reused for the next.
  constexpr int kBlockBytes = 24 << 20;
  mallopt(M_MMAP_THRESHOLD, kBlockBytes);
  mallopt(M_TRIM_THRESHOLD, 5 * kBlockBytes);

  // Grows the heap to what one photo needs, without touching it, and asks for huge pages there.
  const auto page_bytes = static_cast<size_t>(sysconf(_SC_PAGESIZE));
  const size_t bytes = kBlockBytes - 4 * page_bytes;
  std::array<void*, 4> blocks{};
  for (void*& block : blocks) block = std::aligned_alloc(page_bytes, bytes);
  for (void* block : blocks) {
    if (block != nullptr) madvise(block, bytes, MADV_HUGEPAGE);
    std::free(block);
  }
#endif
}

}  // namespace sleuth::cli
