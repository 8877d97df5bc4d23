sleuth_library(simulator)
target_link_libraries(sleuth_simulator PUBLIC sleuth_boardmap OpenCV::core OpenCV::imgproc PRIVATE Qt6::Gui)
