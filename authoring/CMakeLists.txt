sleuth_library(authoring)
sleuth_cold_code(sleuth_authoring)
target_link_libraries(sleuth_authoring PUBLIC sleuth_vision sleuth_scoring Qt6::Gui)

# These have loops of their own over pixels.
set_source_files_properties(
  flatten/frame_search.cpp flatten/side_strip.cpp flatten/color_gradient.cpp
  propose/discs.cpp propose/icon_outline.cpp propose/likeness.cpp
  PROPERTIES COMPILE_OPTIONS $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>)
