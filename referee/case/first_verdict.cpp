#include "referee/case/first_verdict.h"

namespace sleuth {

std::optional<complices::Verdict> uncorrectedVerdict(const Case& source) {
  const auto sets_terms = [](const Correction& step) {
    const std::string& code = step.what.code;
    return code == "case.cards" || code == "case.asteroid" || code == "matter.on_asteroid" ||
           code.starts_with("choice.");
  };
  if (std::ranges::all_of(source.corrections, sets_terms)) return std::nullopt;
  if (std::ranges::none_of(source.corrections, sets_terms)) return source.given.verdict;
  Decision first = source.given;
  first.cards = source.current.cards;
  first.rulings.choices = source.current.rulings.choices;
  if (!first.asteroid) first.asteroid = source.current.asteroid;
  return rescored(std::move(first), source.room.map, source.asteroid ? &source.asteroid->map : nullptr)
      .value_or(source.given)
      .verdict;
}

}  // namespace sleuth
