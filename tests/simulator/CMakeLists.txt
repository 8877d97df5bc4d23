sleuth_library(simulator)
if(SLEUTH_SANITIZE)
  # It is no part of the product, and would take most of the tests' time.
  target_compile_options(sleuth_simulator PRIVATE -fno-sanitize=all)
endif()
target_link_libraries(sleuth_simulator PUBLIC sleuth_boardmap OpenCV::core OpenCV::imgproc PRIVATE Qt6::Gui)
