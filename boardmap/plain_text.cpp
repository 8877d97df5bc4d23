#include "boardmap/plain_text.h"

#include <bit>

namespace sleuth {
namespace {

struct Character {
  char32_t code = 0;
  size_t bytes = 1;
};

Character firstOf(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto bytes = static_cast<size_t>(std::countl_one(lead));
  if (bytes < 2 || bytes > 4 || bytes > text.size()) return {lead};
  char32_t code = lead & (0x7FU >> bytes);
  for (const char next : text.substr(1, bytes - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80U) return {lead};
    code = code << 6U | (byte & 0x3FU);
  }
  return {code, bytes};
}

bool isControl(char32_t code) {
  const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  return code < U' ' || within(0x7F, 0x9F) || code == 0x61C || within(0x200E, 0x200F) ||
         within(0x2028, 0x202E) || within(0x2066, 0x2069);
}

}  // namespace

std::string withControlsReplaced(std::string_view text,
                                 const std::function<std::string(char32_t)>& replacement) {
  std::string plain;
  while (!text.empty()) {
    const Character first = firstOf(text);
    if (isControl(first.code)) {
      plain += replacement(first.code);
    } else {
      plain += text.substr(0, first.bytes);
    }
    text.remove_prefix(first.bytes);
  }
  return plain;
}

std::string onOneLine(std::string_view name) {
  return withControlsReplaced(name, [](char32_t /*control*/) { return " "; });
}

Result<void> checkOneLine(std::string_view name) {
  if (onOneLine(name) == name) return {};
  return failure("wrong_call.name_controls",
                 "A name must be one line, without control characters. Type it again.");
}

}  // namespace sleuth
