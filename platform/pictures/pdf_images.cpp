#include "platform/pictures/pdf_images.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace sleuth {
namespace {

constexpr size_t kNowhere = std::string_view::npos;
constexpr std::string_view kSpaces = " \t\r\n\f";
constexpr std::string_view kStream = "stream";
constexpr std::string_view kEndOfStream = "endstream";

std::string_view after(std::string_view text, std::string_view skipped) {
  return text.substr(std::min(text.find_first_not_of(skipped), text.size()));
}

// The rest of the dictionary from the key's value on. Empty without the key.
std::string_view valueOf(std::string_view dictionary, std::string_view key) {
  for (size_t at = dictionary.find(key); at != kNowhere; at = dictionary.find(key, at + 1)) {
    const std::string_view rest = dictionary.substr(at + key.size());
    if (!rest.empty() && std::isalnum(static_cast<unsigned char>(rest.front())) == 0)
      return after(rest, kSpaces);
  }
  return {};
}

std::int64_t numberOf(std::string_view dictionary, std::string_view key) {
  const std::string_view value = valueOf(dictionary, key);
  std::int64_t number = 0;
  const char* end = std::from_chars(value.data(), value.data() + value.size(), number).ptr;
  // In "12 0 R", 12 names an object.
  const std::string_view rest = after(value.substr(end - value.data()), kSpaces);
  return !rest.empty() && std::isdigit(static_cast<unsigned char>(rest.front())) != 0 ? 0 : number;
}

PdfImage::Coding codingOf(std::string_view dictionary) {
  const std::string_view filter = after(valueOf(dictionary, "/Filter"), "[ \t\r\n");
  if (filter.starts_with("/DCTDecode")) return PdfImage::Coding::kJpeg;
  return filter.starts_with("/FlateDecode") ? PdfImage::Coding::kZlib : PdfImage::Coding::kOther;
}

}  // namespace

std::vector<PdfImage> findPdfImages(std::string_view bytes) {
  std::vector<PdfImage> images;
  for (size_t at = bytes.find(kStream); at != kNowhere; at = bytes.find(kStream)) {
    std::string_view dictionary = bytes.substr(0, at);
    bytes.remove_prefix(at + kStream.size());
    dictionary = dictionary.substr(0, dictionary.find_last_not_of(kSpaces) + 1);
    if (!dictionary.ends_with(">>")) continue;
    if (const size_t start = dictionary.rfind(" obj"); start != kNowhere) dictionary.remove_prefix(start);
    bytes = after(bytes, kSpaces);
    const std::string_view data = bytes.substr(0, bytes.find(kEndOfStream));
    bytes.remove_prefix(std::min(bytes.size(), data.size() + kEndOfStream.size()));
    if (!valueOf(dictionary, "/Subtype").starts_with("/Image")) continue;
    images.push_back(
        {numberOf(dictionary, "/Width"), numberOf(dictionary, "/Height"), codingOf(dictionary), data});
  }
  return images;
}

}  // namespace sleuth
