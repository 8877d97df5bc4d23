find_package(Threads REQUIRED)
find_package(Boost 1.74 CONFIG REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(JPEG REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)

# OpenCV's modules are found one by one: Debian ships its CMake package only with every module, and highgui
# among them links Qt 5.
find_path(OPENCV_INCLUDE_DIR opencv2/core.hpp PATH_SUFFIXES opencv4 REQUIRED)
foreach(module core imgproc calib3d)
  find_library(OPENCV_${module}_LIBRARY opencv_${module} REQUIRED)
  add_library(OpenCV::${module} UNKNOWN IMPORTED)
  set_target_properties(OpenCV::${module} PROPERTIES
    IMPORTED_LOCATION "${OPENCV_${module}_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${OPENCV_INCLUDE_DIR}")
endforeach()

find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
find_library(LEMON_LIBRARY lemon REQUIRED)
add_library(LEMON::lemon UNKNOWN IMPORTED)
set_target_properties(LEMON::lemon PROPERTIES
  IMPORTED_LOCATION "${LEMON_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${LEMON_INCLUDE_DIR}")
