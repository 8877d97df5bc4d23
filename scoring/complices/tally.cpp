#include "scoring/complices/tally.h"

#include <algorithm>

#include "boardmap/names.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/prices.h"

namespace sleuth::complices {
namespace {

struct Touches {
  int on_map = 0;
  int counted = 0;
  int after_stop = 0;
};

Touches touchesOf(const Verdict& verdict, Sheet sheet, std::string_view kind) {
  Touches touches;
  for (const JudgedContact& contact : verdict.contacts) {
    if (contact.sheet != sheet || contact.kind != kind) continue;
    ++touches.on_map;
    touches.counted += contact.counts ? 1 : 0;
    touches.after_stop += contact.after_stop ? 1 : 0;
  }
  return touches;
}

Message withStop(const Message& text, Touches touches) {
  if (touches.after_stop == 0) return text;
  return message("tally.after_stop", "{0}, and {1} after the stop", text, touches.after_stop);
}

TallyLine coinLine(const Verdict& verdict, Touches coins) {
  return {TallyTopic::kCoins,
          withStop(message("tally.coins", "Coins: {0} of {1} touched", coins.counted, coins.on_map), coins),
          coins.counted * pointsForTouching(kinds::kCoin, verdict.cards)};
}

TallyLine dieLine(const Verdict& verdict) {
  const int rolled = verdict.cards.rolled_coins;
  if (dieWasRolled(verdict))
    return {TallyTopic::kCoins, message("tally.rolled", "Coins from the die: {0}", rolled), rolled};
  return {TallyTopic::kCoins,
          message("tally.rolled.none", "Coins from the die: none, as no slot machine was reached")};
}

TallyLine laserLine(const Verdict& verdict, Touches lasers) {
  const int each = pointsForTouching(kinds::kLaser, verdict.cards);
  const Message text =
      verdict.cards.police == PoliceCard::kDangerousLaser
          ? message("tally.lasers.dangerous", "Lasers: {0} of {1} touched, {2} each (Dangerous Laser)",
                    lasers.counted, lasers.on_map, -each)
          : message("tally.lasers", "Lasers: {0} of {1} touched", lasers.counted, lasers.on_map);
  return {TallyTopic::kLasers, withStop(text, lasers), lasers.counted * each};
}

TallyLine treasureLine(const Verdict& verdict, Touches treasures) {
  if (treasures.counted > 0 && !verdict.forfeited)
    return {TallyTopic::kTreasure, message("tally.treasure.won", "Treasure: won")};
  return {TallyTopic::kTreasure, treasures.counted + treasures.after_stop > 0
                                     ? message("tally.treasure.lost", "Treasure: lost by the foul")
                                     : message("tally.treasure.missed", "Treasure: not touched")};
}

Message exitText(const Verdict& verdict, bool stopped) {
  if (verdict.cards.late) return message("tally.exit.late", "Exit: the time ran out");
  if (verdict.asteroid_alone) return message("tally.exit.asteroid", "Exit: an Asteroid has none");
  if (verdict.cards_used.contains(TreasureCard::kSkeletonKey))
    return message("tally.exit.key", "Exit: out on a coin (Skeleton Key)");
  if (verdict.out) return message("tally.exit.out", "Exit: out in time");
  if (stopped) return message("tally.exit.stopped", "Exit: the path stops at the foul");
  return message("tally.exit.missed", "Exit: the line does not join the two Footprints");
}

Message foulText(const JudgedEvent& foul, FoulChoice choice) {
  Message what = foul.kind == EventKind::kLift ? message("tally.lift", "Marker lifted")
                                               : message("tally.wall_pass", "Through a wall or object");
  if (isLooseEnd(foul)) what = message("tally.loose_end", "Line ends away from the other Jet pack");
  if (foul.at) {
    what = message("tally.place", "{0} at ({1}, {2}) mm", what, std::lround(foul.at->x),
                   std::lround(foul.at->y));
  }
  if (foul.excused_by)
    return message("tally.foul.excused", "{0}: allowed ({1})", what, titleOf(*foul.excused_by));
  if (choice == FoulChoice::kForgive) return message("tally.foul.forgiven", "{0}: a foul, forgiven", what);
  if (choice == FoulChoice::kStop) return message("tally.foul.stops", "{0}: a foul, so the path stops", what);
  return message("tally.foul", "{0}: a foul", what);
}

void addEventLines(const Verdict& verdict, Sheet sheet, std::vector<TallyLine>& lines) {
  const auto overlaps = static_cast<int>(std::ranges::count_if(verdict.events, [&](const JudgedEvent& event) {
    return event.counts && event.sheet == sheet && isOverlap(event.kind);
  }));
  if (const int each = pointsForOverlap(verdict.cards); each != 0) {
    lines.push_back({TallyTopic::kOverlaps,
                     message("tally.overlaps.priced", "Overlaps: {0} (Sharp Sleuth)", overlaps),
                     overlaps * each});
  } else if (overlaps > 0) {
    lines.push_back(
        {TallyTopic::kOverlaps, message("tally.overlaps", "Overlaps: {0}, at no cost", overlaps)});
  }
  for (const JudgedEvent& event : verdict.events) {
    if (event.counts && event.sheet == sheet && !isOverlap(event.kind))
      lines.push_back({TallyTopic::kFoul, foulText(event, verdict.choices.fouls)});
  }
}

std::vector<TallyLine> touchLines(const Verdict& verdict, Sheet sheet) {
  std::vector<TallyLine> lines;
  const Touches coins = touchesOf(verdict, sheet, kinds::kCoin);
  if (sheet == Sheet::kRoom || coins.on_map > 0) lines.push_back(coinLine(verdict, coins));
  if (sheet == Sheet::kRoom && verdict.cards.rolled_coins != 0) lines.push_back(dieLine(verdict));
  lines.push_back(laserLine(verdict, touchesOf(verdict, sheet, kinds::kLaser)));
  if (const Touches treasures = touchesOf(verdict, sheet, kinds::kTreasure); treasures.on_map > 0)
    lines.push_back(treasureLine(verdict, treasures));
  if (const Touches machines = touchesOf(verdict, sheet, kinds::kSlotMachine); machines.on_map > 0) {
    lines.push_back(
        {TallyTopic::kTreasure, withStop(message("tally.slot_machines", "Slot machines: {0} of {1} touched",
                                                 machines.counted, machines.on_map),
                                         machines)});
  }
  if (const Touches relics = touchesOf(verdict, sheet, kinds::kRelic); relics.on_map > 0) {
    lines.push_back({TallyTopic::kTreasure, withStop(message("tally.relics", "Relics: {0} of {1} touched",
                                                             relics.counted, relics.on_map),
                                                     relics)});
  }
  return lines;
}

void addAsteroidLines(const Verdict& verdict, std::vector<TallyLine>& lines) {
  if (!verdict.asteroid) {
    if (touchesOf(verdict, Sheet::kRoom, kinds::kJetPack).counted > 0) {
      lines.push_back({TallyTopic::kAsteroid,
                       message("tally.asteroid.absent", "Jet pack: touched, but no Asteroid is counted")});
    }
    return;
  }
  if (!verdict.asteroid->reached) {
    lines.push_back(
        {TallyTopic::kAsteroid,
         message("tally.asteroid.unreached", "Asteroid: not counted, as the Jet pack was not reached")});
    return;
  }
  std::vector<TallyLine> own = touchLines(verdict, Sheet::kAsteroid);
  addEventLines(verdict, Sheet::kAsteroid, own);
  for (const TallyLine& line : own)
    lines.push_back({line.topic, message("tally.asteroid", "Asteroid - {0}", line.text), line.points});
}

TallyLine cloudBoxLine(const Verdict& verdict) {
  std::string ids;
  int forgiven = 0;
  for (const JudgedContact& contact : verdict.contacts) {
    if (contact.forgiven) ids += (forgiven++ == 0 ? "" : ", ") + contact.id;
  }
  if (forgiven == 0)
    return {TallyTopic::kCard, message("tally.cloud_box.idle", "Cloud Box: forgives no laser")};
  const Message lasers = named(message("tally.forgiven", "{0} {0|laser|lasers}", forgiven), ids);
  return {TallyTopic::kCard,
          verdict.cloud_box->place.sheet == Sheet::kRoom
              ? message("tally.cloud_box", "Cloud Box: forgives {0}", lasers)
              : message("tally.cloud_box.asteroid", "Cloud Box: forgives the Asteroid's {0}", lasers),
          -forgiven * pointsForTouching(kinds::kLaser, verdict.cards)};
}

}  // namespace

std::vector<TallyLine> tallyOf(const Verdict& verdict, bool stopped_in_room) {
  std::vector<TallyLine> lines = touchLines(verdict, Sheet::kRoom);
  lines.push_back({TallyTopic::kExit, exitText(verdict, stopped_in_room), verdict.out ? 0 : kNotOutPoints});
  addEventLines(verdict, Sheet::kRoom, lines);
  addAsteroidLines(verdict, lines);
  if (verdict.cards.police == PoliceCard::kShh) {
    lines.push_back({TallyTopic::kCard, message("tally.shh", "Shh!: changes nothing in the count")});
  }
  if (verdict.cards.treasures.contains(TreasureCard::kCloudBox)) lines.push_back(cloudBoxLine(verdict));
  if (verdict.forfeited) {
    int sum = 0;
    for (const TallyLine& line : lines) sum += line.points.value_or(0);
    lines.push_back(
        {TallyTopic::kFoul, message("tally.forfeited", "For the foul, the Room scores nothing"), -sum});
  }
  return lines;
}

}  // namespace sleuth::complices
