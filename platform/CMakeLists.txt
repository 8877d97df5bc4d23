find_package(PNG 1.6 REQUIRED)
find_package(TIFF 4.5 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LCMS REQUIRED IMPORTED_TARGET GLOBAL lcms2)
pkg_check_modules(WEBP REQUIRED IMPORTED_TARGET GLOBAL libwebp libwebpdemux)
pkg_check_modules(HEIF REQUIRED IMPORTED_TARGET GLOBAL libheif>=1.14)
pkg_check_modules(POPPLER REQUIRED IMPORTED_TARGET GLOBAL poppler-cpp)

sleuth_library(platform)
sleuth_precompile(sleuth_platform <future> <opencv2/imgproc.hpp>)
target_link_libraries(sleuth_platform
  PUBLIC sleuth_vision
  PRIVATE JPEG::JPEG Qt6::Gui Threads::Threads PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::LCMS PkgConfig::WEBP)
get_target_property(platform_sources sleuth_platform SOURCES)
list(FILTER platform_sources EXCLUDE REGEX "pictures/converters/")
set_target_properties(sleuth_platform PROPERTIES SOURCES "${platform_sources}")

# HEIC and PDF are decoded by programs of their own (see pictures/converters/protocol.h). They lie at one relative path
# from the program, in the build tree and when installed.
include(GNUInstallDirs)
file(RELATIVE_PATH converters_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBEXECDIR}/sleuth")
set_source_files_properties(pictures/conversion.cpp PROPERTIES
  COMPILE_DEFINITIONS SLEUTH_CONVERTERS_FROM_PROGRAM="${converters_from_program}")

function(sleuth_converter format library)
  add_executable(sleuth-${format} pictures/converters/main.cpp pictures/converters/${format}.cpp)
  target_include_directories(sleuth-${format} PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(sleuth-${format} PRIVATE ${library})
  cmake_path(SET folder NORMALIZE "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${converters_from_program}")
  set_target_properties(sleuth-${format} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${folder}")
  sleuth_warnings(sleuth-${format})
  add_dependencies(sleuth_platform sleuth-${format})
  install(TARGETS sleuth-${format} DESTINATION "${CMAKE_INSTALL_LIBEXECDIR}/sleuth")
endfunction()

sleuth_converter(heic PkgConfig::HEIF)
sleuth_converter(pdf PkgConfig::POPPLER)

# The build tree has the same shape as an installation, so the program finds its maps by one relative path.
include(GNUInstallDirs)
set(maps_folder "${CMAKE_INSTALL_DATADIR}/sleuth/room_maps")
file(RELATIVE_PATH maps_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/sleuth/room_maps")
set_source_files_properties(store/folders.cpp PROPERTIES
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
