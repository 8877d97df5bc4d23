#include "platform/pictures/base64.h"

#include <boost/beast/core/detail/base64.hpp>

namespace sleuth {

namespace base64 = boost::beast::detail::base64;

std::string toBase64(std::string_view bytes) {
  std::string text(base64::encoded_size(bytes.size()), '\0');
  base64::encode(text.data(), bytes.data(), bytes.size());
  return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
  std::string bytes(base64::decoded_size(text.size() + 3), '\0');  // The padding may be left off.
  const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
  if (!std::string_view("==").starts_with(text.substr(read))) return std::nullopt;
  bytes.resize(written);
  return bytes;
}

}  // namespace sleuth
