# Not a test: it prints ratios, and docs/developers/speed.md says how to read them.
find_package(JPEG REQUIRED)
find_library(OPENCV_features2d_LIBRARY opencv_features2d REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(sleuth_benchmark ${sources})
target_link_libraries(sleuth_benchmark PRIVATE
  sleuth_platform sleuth_simulator Qt6::Core JPEG::JPEG OpenCV::calib3d "${OPENCV_features2d_LIBRARY}")
target_compile_definitions(sleuth_benchmark PRIVATE SLEUTH_PROGRAM="$<TARGET_FILE:sleuth>")
add_dependencies(sleuth_benchmark sleuth)
sleuth_cold_code(sleuth_benchmark)
sleuth_warnings(sleuth_benchmark)
