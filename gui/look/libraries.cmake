find_package(Qt6 6.4 REQUIRED COMPONENTS Svg)
target_link_libraries(sleuth_gui PUBLIC Qt6::Svg)
