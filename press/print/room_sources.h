#pragma once

#include <span>
#include <string_view>

namespace sleuth::print {

struct RoomSource {
  std::string_view id;
  std::string_view json;
};

// The files of room_maps/sources, in order of id. The build embeds them (embed_sources.cmake).
std::span<const RoomSource> roomSources();

}  // namespace sleuth::print
