#pragma once

#include <string>
#include <vector>

#include "referee/referee.h"

// From a photo of a blank sheet to a map in the user's library.
namespace sleuth::phone {

struct NewRoom {
  BoardMap map;
  cv::Mat3b blank;
  std::vector<Message> photo_warnings;
  bool asks_footprints = false;  // The proposal did not find the two.
  bool kept = false;
};

// Refuses a sheet that the referee knows, since two maps of one sheet cannot be told apart.
Result<NewRoom> newRoomFrom(const Referee& referee, const Photo& photo, double longer_side_mm);

std::vector<Message> problemsOf(const NewRoom& room);

// Without its two ends, every path on the map would be scored as one that missed the exit.
bool hasBothEnds(const BoardMap& map);
// Takes the place of Footprints that are there already, or else of the older of two.
NewRoom withFootprintsAt(NewRoom room, PointMm place);
cv::Mat3b drawFootprints(const NewRoom& room);  // Covers exactly the sheet, so that a tap is a place.

// Under an id of its own: it replaces nothing.
Result<MapFile> shelve(const NewRoom& room, const std::string& name);

// A referee that knows one more map, wherever its others came from.
Referee refereeWith(const Referee& referee, const MapFile& added);

}  // namespace sleuth::phone
