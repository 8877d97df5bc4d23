#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "boardmap/message.h"

// Putting lists into words, and reading names as people type them.
namespace sleuth::maquis {

Message allOf(const std::vector<Message>& items);   // "a, b and c"
Message oneOf(const std::vector<Message>& items);   // "a, b or c"
Message inTurn(const std::vector<Message>& items);  // "a, b, c"

Message nameOfDay(int day);  // "day 3", but the track begins with "Start".

// Lower case, without apostrophes, and with underscores for spaces and hyphens.
std::string asId(std::string_view typed);

// Whether `typed`, already an id, begins `id` or one of its words.
bool abbreviates(std::string_view typed, std::string_view id);

// The index of the one id that `typed` equals or abbreviates. Refuses with wrong_call and the choices.
Result<size_t> pickId(std::string_view typed, const std::vector<std::string_view>& ids);

// The words for each of `items`, for the three lists above.
template <typename Items, typename Describe>
std::vector<Message> each(const Items& items, const Describe& describe) {
  std::vector<Message> words;
  words.reserve(items.size());
  for (const auto& item : items) words.push_back(asArgument(describe(item)));
  return words;
}

}  // namespace sleuth::maquis
