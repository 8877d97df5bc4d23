sleuth_library(boardmap)
target_link_libraries(sleuth_boardmap PUBLIC tl::expected fmt::fmt nlohmann_json::nlohmann_json)
