#pragma once

#include <string>
#include <string_view>

#include "web/table.h"

// The page's side of a Table. The page knows no rules: it shows the words that it is given, and each of its
// buttons comes with the action to send back. page/view.d.ts describes the JSON.
namespace sleuth::phone {

std::string viewJson(const TableState& state, size_t max_photo_bytes, const Translator& translator);
std::string outcomeJson(const Result<Fate>& fate, const Translator& translator);

// Refuses a malformed action with bad_call, and one from a view that is out of date with stale_case.
Result<void> act(Table& table, std::string_view action_json);

// `name` is what follows "picture/" in an address of the view. Refuses with not_found.
Result<cv::Mat3b> pictureNamed(Table& table, std::string_view name);

// What the view, its actions and its pictures must agree on.
inline constexpr std::array kLegend{Mark::kPath,      Mark::kInferredPath, Mark::kCoin,       Mark::kLaser,
                                    Mark::kTreasure,  Mark::kUntouched,    Mark::kOverlap,    Mark::kFoul,
                                    Mark::kCloseCall, Mark::kRuled,        Mark::kNotCounted, Mark::kHidden};
inline constexpr std::array<std::string_view, 4> kPawnNames{"empty", "worker", "milice", "soldier"};

// Of any text, a part of a path made of hex digits.
std::string hexOf(std::string_view text);

}  // namespace sleuth::phone
