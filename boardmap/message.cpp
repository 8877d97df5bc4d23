#include "boardmap/message.h"

#include <fmt/format.h>

namespace sleuth {
namespace {

// As asArgument writes a real number: "12.5" or "-0.4".
bool isDecimal(std::string_view text) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const size_t point = text.find_first_not_of("0123456789");
  return point > 0 && text.size() > 2 && point == text.size() - 2 && text[point] == '.' &&
         text.back() >= '0' && text.back() <= '9';
}

std::string argumentText(const Message& argument, const Translator& translator) {
  const std::string_view text = argument.pattern;
  if (!argument.code.empty() || !isDecimal(text)) return textOf(argument, translator);
  const size_t point = text.size() - 2;
  return textOf(message("number.decimal", "{0}.{1}", text.substr(0, point), text.substr(point + 1)),
                translator);
}

// What stands between a pair of braces: "0" is that argument, and "0|coin|coins" the form that agrees with
// it. Zero is singular, as in French. Anything else is no slot.
std::optional<std::string> slotText(std::string_view slot, const Message& message,
                                    const Translator& translator) {
  if (slot.empty()) return std::nullopt;
  const auto index = static_cast<size_t>(slot.front() - '0');
  if (index >= message.arguments.size()) return std::nullopt;
  const Message& argument = message.arguments[index];
  if (slot.size() == 1) return argumentText(argument, translator);
  const size_t bar = slot.find('|', 2);
  if (slot[1] != '|' || bar == std::string_view::npos) return std::nullopt;
  const bool singular = argument.pattern == "0" || argument.pattern == "1";
  return std::string(singular ? slot.substr(2, bar - 2) : slot.substr(bar + 1));
}

}  // namespace

std::string textOf(const Message& message, const Translator& translator) {
  if (message.code.empty()) return message.pattern;
  const std::string pattern =
      translator ? translator(message.code).value_or(message.pattern) : message.pattern;
  // Not fmt: a pattern can come from a saved file, and a stray brace in it must stay harmless.
  std::string text;
  for (size_t i = 0; i < pattern.size(); ++i) {
    const size_t end = pattern[i] == '{' ? pattern.find_first_of("{}", i + 1) : std::string::npos;
    const std::optional<std::string> filled =
        end != std::string::npos && pattern[end] == '}'
            ? slotText(std::string_view(pattern).substr(i + 1, end - i - 1), message, translator)
            : std::nullopt;
    if (filled) {
      text += *filled;
      i = end;
    } else {
      text += pattern[i];
    }
  }
  return text;
}

std::string reasonOf(const Message& message) { return message.code.substr(0, message.code.find('.')); }

Message asArgument(double number) { return asArgument(fmt::format("{:.1f}", number)); }

}  // namespace sleuth
