#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "boardmap/board_map.h"

// The steps of editing a map of any game.
namespace sleuth {

// The first of "coin-1", "coin-2", ... that the map does not use. "jet_pack" gives "jet-pack-1".
std::string freshId(const BoardMap& map, std::string_view kind);

// Gives the feature a fresh id if it has none, and returns the id.
std::string addFeature(BoardMap& map, Feature feature);

// Removes its links too. False if there is no such feature.
bool removeFeature(BoardMap& map, std::string_view id);

// The guessed features, then the suspects.
std::vector<const Feature*> unconfirmedOf(const BoardMap& map);
// From now on it counts, and is no close call.
void confirmFeature(BoardMap& map, std::string_view id);

// An id that was made from the old kind becomes a fresh one, in links too. Returns the feature's id, or
// nothing if there is no such feature.
std::optional<std::string> retypeFeature(BoardMap& map, std::string_view id, std::string_view kind);

// The two parts to either side of the line's point nearest `at`. Nothing if that is one of its ends.
std::optional<std::pair<Line, Line>> splitLine(const Line& line, PointMm at);

// Joined at their nearest ends.
Line joinLines(const Line& first, const Line& second);

// Turned clockwise about the origin, then moved.
Shape placed(Shape shape, double turn_radians, PointMm shift);

// To a hundredth of a millimetre, which keeps a map's file readable.
Shape rounded(Shape shape);

// About the origin, and rounded.
Shape scaled(Shape shape, double factor);
BoardMap scaled(BoardMap map, double factor);

// The map of the same sheet turned clockwise. Its image must be turned too.
BoardMap turnedClockwise(BoardMap map, int quarter_turns);

}  // namespace sleuth
