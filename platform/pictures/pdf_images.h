#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace sleuth {

struct PdfImage {
  enum class Coding : std::uint8_t { kJpeg, kZlib, kOther };

  // Zero where the dictionary points to another object for it.
  std::int64_t width = 0;
  std::int64_t height = 0;
  // The outermost one.
  Coding coding = Coding::kOther;
  std::string_view data;
};

// The pictures of all pages, which Poppler's stable interface does not list. A stream's dictionary is never
// compressed or encrypted, so they can be found without parsing the file.
std::vector<PdfImage> findPdfImages(std::string_view bytes);

}  // namespace sleuth
