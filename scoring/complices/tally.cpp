#include "scoring/complices/tally.h"

#include <algorithm>

#include "scoring/complices/prices.h"

namespace sleuth::complices {
namespace {

auto countOnMap(const Verdict& verdict, std::string_view kind) {
  return std::ranges::count(verdict.contacts, kind, &JudgedContact::kind);
}

TallyLine coinLine(const Verdict& verdict) {
  return {
      TallyTopic::kCoins,
      message("tally.coins", "Coins: {0} of {1} touched", verdict.coins, countOnMap(verdict, kinds::kCoin)),
      verdict.coins * pointsForTouching(kinds::kCoin, verdict.cards)};
}

TallyLine laserLine(const Verdict& verdict) {
  const auto on_map = countOnMap(verdict, kinds::kLaser);
  const int each = pointsForTouching(kinds::kLaser, verdict.cards);
  return {TallyTopic::kLasers,
          verdict.cards.police == PoliceCard::kDangerousLaser
              ? message("tally.lasers.dangerous", "Lasers: {0} of {1} touched, {2} each (Dangerous Laser)",
                        verdict.lasers, on_map, -each)
              : message("tally.lasers", "Lasers: {0} of {1} touched", verdict.lasers, on_map),
          verdict.lasers * each};
}

Message exitText(const Verdict& verdict) {
  if (verdict.cards.late) return message("tally.exit.late", "Exit: the time ran out");
  if (verdict.exited.answer) return message("tally.exit.out", "Exit: out in time");
  if (verdict.out) return message("tally.exit.key", "Exit: out on a coin (Skeleton Key)");
  return message("tally.exit.missed", "Exit: the line does not join the two Footprints");
}

TallyLine overlapLine(const Verdict& verdict) {
  if (const int each = pointsForOverlap(verdict.cards); each != 0) {
    return {TallyTopic::kOverlaps,
            message("tally.overlaps.priced", "Overlaps: {0} (Sharp Sleuth)", verdict.overlaps),
            verdict.overlaps * each};
  }
  return {TallyTopic::kOverlaps, message("tally.overlaps", "Overlaps: {0}, at no cost", verdict.overlaps)};
}

Message foulText(const JudgedEvent& foul) {
  Message what = foul.kind == EventKind::kLift ? message("tally.lift", "Marker lifted")
                                               : message("tally.wall_pass", "Through a wall or object");
  if (foul.at) {
    what = message("tally.place", "{0} at ({1}, {2}) mm", what, std::lround(foul.at->x),
                   std::lround(foul.at->y));
  }
  return foul.excused_by
             ? message("tally.foul.excused", "{0}: allowed ({1})", what, titleOf(*foul.excused_by))
             : message("tally.foul", "{0}: a foul", what);
}

}  // namespace

std::vector<TallyLine> tallyOf(const Verdict& verdict) {
  std::vector<TallyLine> lines{coinLine(verdict), laserLine(verdict)};
  if (countOnMap(verdict, kinds::kTreasure) > 0) {
    lines.push_back({TallyTopic::kTreasure, verdict.treasure_touched
                                                ? message("tally.treasure.won", "Treasure: won")
                                                : message("tally.treasure.missed", "Treasure: not touched")});
  }
  lines.push_back({TallyTopic::kExit, exitText(verdict), verdict.out ? 0 : kNotOutPoints});
  if (verdict.overlaps > 0 || pointsForOverlap(verdict.cards) != 0) lines.push_back(overlapLine(verdict));
  for (const JudgedEvent& event : verdict.events) {
    if (event.happened.answer && !isOverlap(event.kind))
      lines.push_back({TallyTopic::kFoul, foulText(event)});
  }
  if (verdict.cards.police == PoliceCard::kShh) {
    lines.push_back({TallyTopic::kCard, message("tally.shh", "Shh!: changes nothing in the count")});
  }
  if (verdict.cards.treasures.contains(TreasureCard::kCloudBox)) {
    lines.push_back({TallyTopic::kCard,
                     message("tally.cloud_box.unplaced", "Cloud Box: not placed, so no laser is forgiven")});
  }
  return lines;
}

}  // namespace sleuth::complices
