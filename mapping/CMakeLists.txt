sleuth_library(mapping)
sleuth_cold_code(sleuth_mapping)
sleuth_precompile(sleuth_mapping <opencv2/imgproc.hpp>)
target_link_libraries(sleuth_mapping PUBLIC sleuth_vision sleuth_scoring)

# These have loops of their own over pixels.
set_source_files_properties(
  flatten/frame_search.cpp flatten/side_strip.cpp flatten/color_gradient.cpp
  propose/discs.cpp propose/icon_outline.cpp propose/likeness.cpp
  PROPERTIES COMPILE_OPTIONS "$<$<AND:$<OR:$<CONFIG:Release>,$<BOOL:${SLEUTH_SANITIZE}>>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>"
             SKIP_PRECOMPILE_HEADERS ON)
