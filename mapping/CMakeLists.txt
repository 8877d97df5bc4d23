sleuth_library(mapping)
sleuth_cold_code(sleuth_mapping)
target_link_libraries(sleuth_mapping PUBLIC sleuth_vision sleuth_scoring)
sleuth_hot_files(flatten/frame_search.cpp flatten/side_strip.cpp flatten/color_gradient.cpp
                 propose/discs.cpp propose/icon_outline.cpp propose/likeness.cpp)
