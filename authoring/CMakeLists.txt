sleuth_library(authoring)
sleuth_cold_code(sleuth_authoring)
sleuth_precompile(sleuth_authoring <opencv2/imgproc.hpp> <QPainter> <QPainterPath>)
target_link_libraries(sleuth_authoring PUBLIC sleuth_vision sleuth_scoring Qt6::Gui)

# These have loops of their own over pixels.
set_source_files_properties(
  flatten/frame_search.cpp flatten/side_strip.cpp flatten/color_gradient.cpp
  propose/discs.cpp propose/icon_outline.cpp propose/likeness.cpp
  PROPERTIES COMPILE_OPTIONS "$<$<AND:$<OR:$<CONFIG:Release>,$<BOOL:${SLEUTH_SANITIZE}>>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>"
             SKIP_PRECOMPILE_HEADERS ON)

# The Rooms are printed from their sources, which the program carries inside it.
file(GLOB room_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/room_maps/sources/*.json")
add_custom_command(OUTPUT room_sources.cpp DEPENDS ${room_sources} print/embed_sources.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${PROJECT_SOURCE_DIR}/room_maps/sources" -DOUT=room_sources.cpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/print/embed_sources.cmake")
target_sources(sleuth_authoring PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/room_sources.cpp")
