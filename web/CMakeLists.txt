find_package(PkgConfig REQUIRED)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET GLOBAL libqrencode)

sleuth_library(web)
sleuth_cold_code(sleuth_web)
sleuth_precompile(sleuth_web <future> <opencv2/core.hpp>)
target_link_libraries(sleuth_web
  PUBLIC sleuth_platform sleuth_press
  PRIVATE Boost::headers PkgConfig::QRENCODE Threads::Threads
          $<$<PLATFORM_ID:Windows>:ws2_32 mswsock iphlpapi>)

# The program carries the page and the languages inside it, so that no request ever names a file.
file(GLOB carried CONFIGURE_DEPENDS page/*.html page/*.css page/*.js page/*.svg
                                    "${PROJECT_SOURCE_DIR}/referee/translations/*.json")
add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${carried} embed_files.cmake VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DFILES=${carried}" -DOUT=embedded_files.cpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_files.cmake")
target_sources(sleuth_web PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
