#include "scoring/complices/titles.h"

#include <charconv>
#include <map>

#include "boardmap/names.h"
#include "scoring/complices/findings.h"
#include "scoring/complices/kinds.h"
#include "scoring/complices/relics.h"

namespace sleuth::complices {
namespace {

Message wordsFor(const JudgedContact& contact, int number) {
  if (contact.kind == kinds::kCoin) return message("name.coin", "coin {0}", number);
  if (contact.kind == kinds::kLaser) return message("name.laser", "laser {0}", number);
  if (contact.kind == kinds::kSlotMachine) return message("name.slot_machine", "slot machine {0}", number);
  if (contact.kind == kinds::kJetPack) return message("name.jet_pack", "the Jet pack");
  if (contact.kind == kinds::kTreasure) return message("name.treasure", "the Treasure");
  if (contact.kind == kinds::kRelic)
    return message("name.relic", "the Relic ({0})", relicTitleOf(relicNameOf(contact.id)));
  return message("name.other", "mark {0}", number);
}

}  // namespace

std::vector<Title> contactTitles(const Verdict& verdict) {
  const std::array paths{waypointsOf(verdict.path),
                         verdict.asteroid ? waypointsOf(verdict.asteroid->path) : Polyline()};
  std::multimap<std::ptrdiff_t, size_t> passed;
  for (size_t i = 0; i < verdict.contacts.size(); ++i) {
    const JudgedContact& contact = verdict.contacts[i];
    const Polyline& path = paths.at(static_cast<size_t>(contact.sheet));
    const auto apart = [&](PointMm at) { return dot(at - contact.at, at - contact.at); };
    passed.emplace(std::ranges::min_element(path, {}, apart) - path.begin(), i);
  }
  std::vector<Title> titles(verdict.contacts.size());
  std::map<std::pair<Sheet, std::string>, int> counts;
  for (const auto& [along, i] : passed) {
    const JudgedContact& contact = verdict.contacts[i];
    const int number = ++counts[{contact.sheet, contact.kind}];
    const Message words = wordsFor(contact, number);
    titles[i] = {named(words, contact.id), words.arguments == std::vector{asArgument(number)} ? number : 0};
  }
  return titles;
}

Title eventTitle(std::string_view id) {
  int number = 0;
  std::from_chars(id.data() + id.rfind('-') + 1, id.data() + id.size(), number);
  Message words = message("name.overlap", "overlap {0}", number);
  if (id.find("wall-pass") != std::string_view::npos)
    words = message("name.wall_pass", "wall pass {0}", number);
  if (id.find("lift") != std::string_view::npos) words = message("name.lift", "lift {0}", number);
  if (id == kLooseEndId) words = message("name.loose_end", "the line's loose end");
  if (isAddedEvent(id)) words = message("name.added", "added {0}", words);
  return {named(words, id), number};
}

Polyline waypointsOf(const std::vector<Polyline>& path) {
  constexpr size_t kMost = 600;
  size_t count = 0;
  for (const Polyline& stroke : path) count += stroke.size();
  Polyline some;
  for (const Polyline& stroke : path) {
    for (size_t i = 0; i < stroke.size(); i += 1 + (count / kMost)) some.push_back(stroke[i]);
  }
  return some;
}

}  // namespace sleuth::complices
