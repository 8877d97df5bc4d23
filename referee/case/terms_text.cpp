#include "referee/case/terms_text.h"
#include "boardmap/names.h"

namespace sleuth {
namespace {

using complices::CloseCallChoice;
using complices::FoulChoice;

Message choiceText(FoulChoice choice) {
  if (choice == FoulChoice::kForgive) return message("choice.fouls.forgive", "Fouls are forgiven");
  if (choice == FoulChoice::kStop) return message("choice.fouls.stop", "The path stops at a foul");
  if (choice == FoulChoice::kScoreNothing) return message("choice.fouls.nothing", "A foul scores nothing");
  return message("choice.fouls.undecided", "Fouls have no price yet");
}

Message choiceText(CloseCallChoice choice) {
  if (choice == CloseCallChoice::kFor) return message("choice.doubt.for", "Close calls go for the players");
  if (choice == CloseCallChoice::kAgainst)
    return message("choice.doubt.against", "Close calls go against the players");
  return message("choice.doubt.measured", "Close calls stand as measured");
}

Message startText(const std::string& id) {
  return id.empty() ? message("choice.start.unknown", "The start is not known")
                    : message("choice.start", "The path began at {0}",
                              named(message("name.chosen_end", "the end that you chose"), id));
}

}  // namespace

Message cardsText(const complices::Cards& cards) {
  std::vector<Message> parts;
  if (cards.police) parts.push_back(titleOf(*cards.police));
  for (const complices::TreasureCard card : cards.treasures) parts.push_back(titleOf(card));
  if (cards.late) parts.push_back(message("cards.late", "out of time"));
  if (cards.rolled_coins != 0)
    parts.push_back(message("cards.rolled", "coins from the die: {0}", cards.rolled_coins));
  if (parts.empty()) return message("cards.none", "none");
  Message text = parts.front();
  for (size_t i = 1; i < parts.size(); ++i) text = message("cards.list", "{0}, {1}", text, parts[i]);
  return text;
}

Message placeText(const complices::CardPlace& place) {
  const Message where =
      message("cloud_box.place", "centred at ({0}, {1}) mm and turned {2} degrees clockwise", place.center.x,
              place.center.y, place.angle_degrees);
  return place.sheet == complices::Sheet::kRoom
             ? where
             : message("cloud_box.on_asteroid", "on the Asteroid, {0}", where);
}

std::vector<Message> changesOfChoices(const complices::Choices& before, const complices::Choices& after) {
  std::vector<Message> lines;
  if (after.fouls != before.fouls) lines.push_back(choiceText(after.fouls));
  if (after.close_calls != before.close_calls) lines.push_back(choiceText(after.close_calls));
  if (after.started_at != before.started_at) lines.push_back(startText(after.started_at));
  if (after.asteroid_started_at != before.asteroid_started_at)
    lines.push_back(
        message("matter.on_asteroid", "On the Asteroid: {0}", startText(after.asteroid_started_at)));
  if (after.cloud_box != before.cloud_box) {
    lines.push_back(
        after.cloud_box
            ? message("choice.cloud_box", "The Cloud Box is laid {0}", placeText(*after.cloud_box))
            : message("choice.cloud_box.best", "The Cloud Box is laid where it forgives the most"));
  }
  if (after.card_size != before.card_size) {
    lines.push_back(message("choice.card_size", "A card measures {0} x {1} mm", after.card_size.width,
                            after.card_size.height));
  }
  return lines;
}

}  // namespace sleuth
