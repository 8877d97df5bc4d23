# Usage: cmake -DFOLDER=room_maps/sources -DOUT=room_sources.cpp -P embed_sources.cmake
file(GLOB sources "${FOLDER}/*.json")
set(arrays "")
set(entries "")
foreach(source ${sources})
  cmake_path(GET source STEM id)
  string(MAKE_C_IDENTIFIER "${id}" name)
  file(READ "${source}" bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND arrays "constexpr char ${name}[] = {${bytes}};\n")
  string(APPEND entries "  {\"${id}\", {${name}, sizeof ${name}}},\n")
endforeach()
file(WRITE "${OUT}" "#include \"press/print/room_sources.h\"
namespace sleuth::print {
${arrays}constexpr RoomSource kSources[] = {
${entries}};
std::span<const RoomSource> roomSources() { return kSources; }
}
")
