find_package(PNG 1.6 REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LCMS REQUIRED IMPORTED_TARGET GLOBAL lcms2)
pkg_check_modules(WEBP REQUIRED IMPORTED_TARGET GLOBAL libwebp libwebpdemux)
pkg_check_modules(HEIF REQUIRED IMPORTED_TARGET GLOBAL libheif>=1.14)
pkg_check_modules(POPPLER REQUIRED IMPORTED_TARGET GLOBAL poppler-cpp)

sleuth_library(vision)
sleuth_precompile(sleuth_vision <opencv2/imgproc.hpp>)
target_link_libraries(sleuth_vision
  PUBLIC sleuth_boardmap OpenCV::core OpenCV::imgproc
  PRIVATE OpenCV::calib3d Eigen3::Eigen JPEG::JPEG Qt6::Gui Threads::Threads
          PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::LCMS PkgConfig::WEBP)

# LEMON compiles only as C++17, so the one file that uses it is built apart.
find_path(LEMON_INCLUDE_DIR lemon/matching.h REQUIRED)
find_library(LEMON_LIBRARY lemon REQUIRED)
add_library(sleuth_matching STATIC path/matching.cpp)
set_target_properties(sleuth_matching PROPERTIES CXX_STANDARD 17)
target_include_directories(sleuth_matching PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(sleuth_matching SYSTEM PRIVATE "${LEMON_INCLUDE_DIR}")
target_link_libraries(sleuth_matching PRIVATE "${LEMON_LIBRARY}")
sleuth_warnings(sleuth_matching)
get_target_property(vision_sources sleuth_vision SOURCES)
list(FILTER vision_sources EXCLUDE REGEX "path/matching\\.cpp$|photo/converters/")
set_target_properties(sleuth_vision PROPERTIES SOURCES "${vision_sources}")
target_link_libraries(sleuth_vision PRIVATE sleuth_matching)

# HEIC and PDF are decoded by programs of their own (see photo/converters/protocol.h). They lie at one relative path
# from the program, in the build tree and when installed.
include(GNUInstallDirs)
file(RELATIVE_PATH converters_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/sleuth")
set_source_files_properties(photo/conversion.cpp PROPERTIES
  COMPILE_DEFINITIONS SLEUTH_CONVERTERS_FROM_PROGRAM="${converters_from_program}")

function(sleuth_converter format library)
  add_executable(sleuth-${format} photo/converters/main.cpp photo/converters/${format}.cpp)
  target_include_directories(sleuth-${format} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(sleuth-${format} PRIVATE ${library})
  cmake_path(SET folder NORMALIZE "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${converters_from_program}")
  set_target_properties(sleuth-${format} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
  sleuth_warnings(sleuth-${format})
  add_dependencies(sleuth_vision sleuth-${format})
  install(TARGETS sleuth-${format} DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/sleuth")
endfunction()

sleuth_converter(heic PkgConfig::HEIF)
sleuth_converter(pdf PkgConfig::POPPLER)
