sleuth_library(vision)
target_link_libraries(sleuth_vision
  PUBLIC sleuth_boardmap OpenCV::core OpenCV::imgproc
  PRIVATE OpenCV::calib3d Eigen3::Eigen)

# LEMON compiles only as C++17, so the one file that uses it is built apart.
add_library(sleuth_matching STATIC path/matching.cpp)
set_target_properties(sleuth_matching PROPERTIES CXX_STANDARD 17)
target_include_directories(sleuth_matching PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(sleuth_matching PRIVATE LEMON::lemon)
sleuth_warnings(sleuth_matching)
target_compile_options(sleuth_matching PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
get_target_property(vision_sources sleuth_vision SOURCES)
list(FILTER vision_sources EXCLUDE REGEX "path/matching\\.cpp$")
set_target_properties(sleuth_vision PROPERTIES SOURCES "${vision_sources}")
target_link_libraries(sleuth_vision PRIVATE sleuth_matching)
