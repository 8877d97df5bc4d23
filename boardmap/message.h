#pragma once

#include <concepts>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

namespace sleuth {

// Words for people: a stable code with arguments, so that a face can translate it.
struct Message {
  // Such as "unknown_sheet" or "unreadable_file.cut_short". Empty for text that is never translated.
  std::string code;
  // The English wording, with {0}, {1}, ... for the arguments.
  std::string pattern;
  std::vector<Message> arguments;

  friend bool operator==(const Message&, const Message&) = default;
};

// Gives another language's pattern for a code, if it has one.
using Translator = std::function<std::optional<std::string>(const std::string& code)>;

std::string textOf(const Message& message, const Translator& translator = {});

// The code up to its first dot: the `reason` of a refusal.
std::string reasonOf(const Message& message);

inline Message asArgument(Message nested) { return nested; }
inline Message asArgument(std::string_view text) { return {{}, std::string(text), {}}; }
Message asArgument(double number);  // To one decimal place.
template <std::integral Integer>
Message asArgument(Integer number) {
  return asArgument(std::to_string(number));
}

// Write the code and the pattern as literals in the call, so that translators' tools can find them.
template <typename... Arguments>
Message message(std::string_view code, std::string_view pattern, const Arguments&... arguments) {
  return {std::string(code), std::string(pattern), {asArgument(arguments)...}};
}

// A value, or why there is none and what to do about it.
template <typename Value>
using Result = tl::expected<Value, Message>;

inline tl::unexpected<Message> failure(Message why) { return tl::unexpected<Message>(std::move(why)); }

template <typename... Arguments>
tl::unexpected<Message> failure(std::string_view code, std::string_view pattern,
                                const Arguments&... arguments) {
  return failure(message(code, pattern, arguments...));
}

}  // namespace sleuth
