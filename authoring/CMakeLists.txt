sleuth_library(authoring)
target_link_libraries(sleuth_authoring PUBLIC sleuth_boardmap Qt6::Gui)
