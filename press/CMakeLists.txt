sleuth_library(press)
sleuth_cold_code(sleuth_press)
target_link_libraries(sleuth_press PUBLIC sleuth_mapping Qt6::Gui)

# The Rooms are printed from their sources, which the program carries inside it.
file(GLOB room_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/room_maps/sources/*.json")
add_custom_command(OUTPUT room_sources.cpp DEPENDS ${room_sources} print/embed_sources.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/room_maps/sources" -DOUT=room_sources.cpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/print/embed_sources.cmake")
target_sources(sleuth_press PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/room_sources.cpp")
