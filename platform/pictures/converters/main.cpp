#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "platform/pictures/converters/converter.h"

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#elif defined(__linux__)
#include <sys/resource.h>
#endif

#if defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define SLEUTH_SANITIZED
#endif
#elif defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define SLEUTH_SANITIZED
#endif

namespace sleuth::converter {
namespace {

// Stops a file that understates what it unpacks to. Sanitizers reserve more than any such cap.
void capMemory([[maybe_unused]] const Request& request) {
#if defined(__linux__) && !defined(SLEUTH_SANITIZED)
  constexpr std::int64_t kLibraryBytes = 300'000'000;
  rlimit limit{};
  if (getrlimit(RLIMIT_DATA, &limit) != 0) return;
  // Turning a picture takes a second copy.
  limit.rlim_cur =
      std::min<rlim_t>(limit.rlim_cur, request.file_bytes + (2 * request.max_unpacked_bytes) + kLibraryBytes);
  setrlimit(RLIMIT_DATA, &limit);
  const rlimit no_core_file{};
  setrlimit(RLIMIT_CORE, &no_core_file);
#endif
}

bool receive(void* data, size_t bytes) { return std::fread(data, 1, bytes, stdin) == bytes; }

}  // namespace

void send(const void* data, size_t bytes) {
  if (std::fwrite(data, 1, bytes, stdout) != bytes) std::_Exit(EXIT_FAILURE);
}

}  // namespace sleuth::converter

int main(int argc, char** /*argv*/) {
  using namespace sleuth::converter;
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  constexpr size_t kOutputBufferBytes = 1 << 16;
  static std::array<char, kOutputBufferBytes> output_buffer;
  std::setvbuf(stdout, output_buffer.data(), _IOFBF, output_buffer.size());

  Request request;
  if (argc != 1 || !receive(&request, sizeof request) || request.protocol != kProtocol) {
    std::fputs("This program is a part of Sleuth, which runs it when it is needed.\n", stderr);
    return EXIT_FAILURE;
  }
  capMemory(request);
  std::string file(request.file_bytes, '\0');
  if (!receive(file.data(), file.size())) return EXIT_FAILURE;
  Reply reply;
  reply.status = convert(request, file, reply);
  if (reply.status != Status::kDone) send(&reply, sizeof reply);
  return std::fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
