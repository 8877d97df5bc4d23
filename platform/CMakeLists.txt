find_package(PNG 1.6 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LCMS REQUIRED IMPORTED_TARGET GLOBAL lcms2)
pkg_check_modules(VIPS REQUIRED IMPORTED_TARGET vips-cpp>=8.14 libtiff-4)
pkg_check_modules(FFMPEG REQUIRED IMPORTED_TARGET libavformat libavcodec libavutil libswscale)
find_library(TIFFXX_LIBRARY tiffxx REQUIRED)

sleuth_library(platform)
sleuth_cold_code(sleuth_platform)
sleuth_hot_files(pictures/assemble.cpp pictures/color_profile.cpp)
target_link_libraries(sleuth_platform
  PUBLIC sleuth_referee
  PRIVATE Boost::headers JPEG::JPEG Qt6::Gui Threads::Threads PNG::PNG PkgConfig::LCMS)
target_compile_features(sleuth_platform INTERFACE cxx_std_20)
add_library(Sleuth::judge ALIAS sleuth_platform)
get_target_property(platform_sources sleuth_platform SOURCES)
list(FILTER platform_sources EXCLUDE REGEX "pictures/converter/|video/decoder/")
set_target_properties(sleuth_platform PROPERTIES SOURCES "${platform_sources}")

# Only these programs link libvips and FFmpeg, which are slow to load. They lie at one relative path from Sleuth, in the
# build tree and when installed.
include(GNUInstallDirs)
file(RELATIVE_PATH helpers_folder "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/sleuth")
set_source_files_properties(desktop/vips_decoder.cpp PROPERTIES
  COMPILE_DEFINITIONS SLEUTH_CONVERTER_FROM_PROGRAM="${helpers_folder}/sleuth-pictures")
set_source_files_properties(video/video_file.cpp PROPERTIES
  COMPILE_DEFINITIONS SLEUTH_VIDEO_FROM_PROGRAM="${helpers_folder}/sleuth-video")
cmake_path(SET built_helpers NORMALIZE "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${helpers_folder}")
function(sleuth_helper name source)
  add_executable(${name} ${source})
  target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${built_helpers}")
  sleuth_warnings(${name})
  add_dependencies(sleuth_platform ${name})
  install(TARGETS ${name} DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/sleuth")
endfunction()
sleuth_helper(sleuth-pictures pictures/converter/main.cpp PkgConfig::VIPS "${TIFFXX_LIBRARY}")
sleuth_helper(sleuth-video video/decoder/main.cpp PkgConfig::FFMPEG)

# The build tree has the same shape as an installation, so the program finds its maps by one relative path.
set(maps_folder "${CMAKE_INSTALL_DATADIR}/sleuth/room_maps")
file(RELATIVE_PATH maps_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/sleuth/room_maps")
set_source_files_properties(desktop/folders.cpp PROPERTIES
  COMPILE_DEFINITIONS SLEUTH_MAPS_FROM_PROGRAM="${maps_from_program}")

cmake_path(APPEND CMAKE_RUNTIME_OUTPUT_DIRECTORY "${maps_from_program}" OUTPUT_VARIABLE built_maps)
cmake_path(NORMAL_PATH built_maps)
cmake_path(GET built_maps PARENT_PATH built_data)
file(MAKE_DIRECTORY "${built_data}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/room_maps" "${built_maps}" RESULT link_error SYMBOLIC)
if(link_error)
  file(COPY "${PROJECT_SOURCE_DIR}/room_maps" DESTINATION "${built_data}")
endif()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/room_maps/" DESTINATION "${maps_folder}" PATTERN sources EXCLUDE)
