#pragma once

#include <string>

#include "scoring/complices/score.h"

namespace sleuth::complices {

inline Message someDoubt() { return message("test.doubt", "glare"); }

// A Room and what a photo showed on it, for a test to change. At first a 2 mm line joins the Footprints
// along y = 100 and touches nothing else.
//   Footprints: radius 8 at (20, 100) and (280, 100).  Coins: radius 5 at (20 n, 50), n = 1 to 10.
struct PlayedRoom {
  BoardMap map{.game = "complices", .id = "room", .size = {297, 210}};
  Observation seen{.map_id = "room"};

  PlayedRoom() {
    add("footprints-1", "footprints", Circle{{20, 100}, 8});
    add("footprints-2", "footprints", Circle{{280, 100}, 8});
    add("treasure-1", "treasure", Circle{{150, 20}, 8});
    for (int n = 1; n <= 10; ++n) add("coin-" + std::to_string(n), "coin", Circle{{20.0 * n, 50}, 5});
    for (int n = 1; n <= 5; ++n) {
      add("laser-" + std::to_string(n), "laser", Line{{{40.0 * n, 140}, {40.0 * n, 180}}, 2});
    }
    map.features.push_back({"wall-1", "wall", Line{{{0, 200}, {297, 200}}, 3}});
    draw({{20, 100}, {280, 100}});
  }

  void add(const std::string& id, const std::string& kind, const Shape& shape) {
    map.features.push_back({id, kind, shape});
    seen.contacts.push_back({.feature_id = id, .gap = {20, 0.3}, .at = anchorOf(shape)});
  }

  // Replaces the path by one stroke through these corners.
  PlayedRoom& draw(const Polyline& corners) {
    seen.strokes.clear();
    return drawOn(corners);
  }

  PlayedRoom& drawOn(const Polyline& corners) {
    double along_mm = seen.strokes.empty() ? 0 : seen.strokes.back().back().along_mm;
    Stroke& stroke = seen.strokes.emplace_back();
    const auto put = [&](PointMm at) {
      if (!stroke.empty()) along_mm += distanceMm(stroke.back().at, at);
      stroke.push_back({.at = at, .width_mm = 2, .uncertainty_mm = 0.3, .along_mm = along_mm});
    };
    put(corners.front());
    for (size_t i = 1; i < corners.size(); ++i) {
      const PointMm leg = corners[i] - corners[i - 1];
      const int steps = static_cast<int>(lengthMm(leg)) + 1;
      for (int step = 1; step <= steps; ++step) put(corners[i - 1] + leg * (1.0 * step / steps));
    }
    return *this;
  }

  Contact& contact(const std::string& id) {
    return *std::ranges::find(seen.contacts, id, &Contact::feature_id);
  }

  // Touches the first `count` features of the kind.
  PlayedRoom& touch(const std::string& kind, int count) {
    for (int n = 1; n <= count; ++n) contact(kind + "-" + std::to_string(n)).gap.value_mm = -2;
    return *this;
  }

  PathEvent& event(const std::string& id, EventKind kind, PointMm at = {150, 100}, PointMm to = {155, 100}) {
    return seen.events.emplace_back(PathEvent{.id = id, .kind = kind, .at = at, .to = to});
  }

  Verdict scored(const Cards& cards = {}, const std::vector<Ruling>& rulings = {}) const {
    return score(map, seen, cards, {rulings});
  }
};

}  // namespace sleuth::complices
