#pragma once

#include <QColor>
#include <string>
#include <vector>

#include "boardmap/board_map.h"
#include "boardmap/message.h"
#include "gui/look/icons.h"

namespace sleuth::gui {

// What a feature can be, as the editor offers it: a laser of each colour is a kind of its own.
struct Kind {
  std::string id;
  std::string color;
  Message name;
  Icon icon;
  QColor ink;

  [[nodiscard]] bool includes(const Feature& feature) const;
};

// None for Maquis, whose board has a fixed set of places. For a game that Sleuth does not know, those in use.
std::vector<Kind> kindsFor(const BoardMap& map);
Kind kindOf(const Feature& feature);
Message titleOf(const BoardMap& map, const Feature& feature);  // "Coin (coin-3)", "Black Market", "Day 3"

inline bool isMaquis(const BoardMap& map) { return map.game == "maquis"; }

}  // namespace sleuth::gui
