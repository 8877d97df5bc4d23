#include "boardmap/message.h"

#include <fmt/format.h>

namespace sleuth {

std::string textOf(const Message& message, const Translator& translator) {
  if (message.code.empty()) return message.pattern;
  const std::string pattern =
      translator ? translator(message.code).value_or(message.pattern) : message.pattern;
  // Not fmt: a pattern can come from a saved file, and a stray brace in it must stay harmless.
  std::string text;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const bool slot = pattern[i] == '{' && i + 2 < pattern.size() && pattern[i + 2] == '}';
    const auto index = slot ? static_cast<size_t>(pattern[i + 1] - '0') : message.arguments.size();
    if (index < message.arguments.size()) {
      text += textOf(message.arguments[index], translator);
      i += 2;
    } else {
      text += pattern[i];
    }
  }
  return text;
}

std::string reasonOf(const Message& message) { return message.code.substr(0, message.code.find('.')); }

Message asArgument(double number) { return asArgument(fmt::format("{:.1f}", number)); }

}  // namespace sleuth
