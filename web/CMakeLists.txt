find_package(PkgConfig REQUIRED)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET GLOBAL libqrencode)

sleuth_library(web)
sleuth_cold_code(sleuth_web)
target_link_libraries(sleuth_web
  PUBLIC sleuth_platform sleuth_press
  PRIVATE Boost::headers PkgConfig::QRENCODE Threads::Threads
          $<$<PLATFORM_ID:Windows>:ws2_32 mswsock iphlpapi>)

include(embedding.cmake)
sleuth_embed(sleuth_web page/*.html page/*.css page/*.js page/*.svg "${PROJECT_SOURCE_DIR}/samples/manor-2.jpg")

# app/ is linked only as WebAssembly. This target is for the linter.
get_target_property(web_sources sleuth_web SOURCES)
list(FILTER web_sources EXCLUDE REGEX "web/app/")
set_target_properties(sleuth_web PROPERTIES SOURCES "${web_sources}")
add_library(sleuth_web_app OBJECT EXCLUDE_FROM_ALL app/entry.cpp app/system.cpp)
target_link_libraries(sleuth_web_app PRIVATE sleuth_web)
