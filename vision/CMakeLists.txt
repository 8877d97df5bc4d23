sleuth_library(vision)
target_link_libraries(sleuth_vision
  PUBLIC sleuth_boardmap OpenCV::core OpenCV::imgproc
  PRIVATE OpenCV::calib3d Eigen3::Eigen JPEG::JPEG Qt6::Gui Threads::Threads)
