sleuth_library(authoring)
sleuth_cold_code(sleuth_authoring)
target_link_libraries(sleuth_authoring PUBLIC sleuth_vision sleuth_scoring Qt6::Gui)
