#pragma once

#include <string>
#include <string_view>

#include "press/rooms/room.h"

namespace sleuth::rooms {

// Reads a source, as docs/developers/making-rooms.md describes it.
Result<Room> parseRoom(const std::string& id, std::string_view json_text);

}  // namespace sleuth::rooms
