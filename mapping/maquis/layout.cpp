#include "mapping/maquis/layout.h"

#include "boardmap/map_edits.h"
#include "scoring/maquis/town.h"

namespace sleuth::maquis {

std::string dayId(int day) { return "day-" + std::to_string(day); }

BoardMap layoutOver(SizeMm size, const BoxMm& town_area) {
  // Shares of the town's width, and of the sheet's height for the track's ends.
  constexpr double kTrackLeft = 0.018;
  constexpr double kTrackRight = 0.066;
  constexpr double kTrackMargin = 0.02;
  constexpr double kRadiusShare = 0.96;  // Leaves the roads between near locations in view.
  const PointMm extent = town_area.max - town_area.min;
  BoardMap map{.game = "maquis", .size = size};
  for (const Location& location : town().locations) {
    const Circle circle{town_area.min + PointMm{location.across * extent.x, location.down * extent.y},
                        kRadiusShare * town().location_diameter_of_width * extent.x / 2};
    map.features.push_back({.id = std::string(location.id), .kind = "location", .shape = rounded(circle)});
  }
  const double pitch_mm = size.height * (1 - (2 * kTrackMargin)) / (town().last_day_space + 1);
  const double left = town_area.min.x + (kTrackLeft * extent.x);
  const double right = town_area.min.x + (kTrackRight * extent.x);
  for (int day = 0; day <= town().last_day_space; ++day) {
    const double top = (kTrackMargin * size.height) + (day * pitch_mm);
    const Polygon space{{{left, top}, {right, top}, {right, top + pitch_mm}, {left, top + pitch_mm}}, {}};
    map.features.push_back({.id = dayId(day), .kind = "space", .shape = rounded(space)});
  }
  for (const Road road : town().roads) map.links.emplace_back(idOf(road.from), idOf(road.to));
  return map;
}

BoardMap ourBoard() {
  // Prints at full size on A4 and on Letter. The strip above the town names the missions' places.
  constexpr SizeMm kSize{260, 190};
  BoardMap map = layoutOver(
      kSize, {{0, kSize.height - (kSize.width / town().width_over_height)}, {kSize.width, kSize.height}});
  map.id = "maquis-town";
  map.name = "Maquis, the town";
  map.image = "maquis-town.png";
  return map;
}

const Circle& circleOf(const BoardMap& map, Place place) {
  return std::get<Circle>(findFeature(map, idOf(place))->shape);
}

}  // namespace sleuth::maquis
