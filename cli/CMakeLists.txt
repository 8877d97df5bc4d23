find_package(CLI11 2.1 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(sleuth ${sources})
target_link_libraries(sleuth PRIVATE sleuth_platform sleuth_press sleuth_web CLI11::CLI11)
sleuth_cold_code(sleuth)
sleuth_join_folders(sleuth)
sleuth_warnings(sleuth)
set_source_files_properties(command_line.cpp manual_command.cpp PROPERTIES
  COMPILE_DEFINITIONS SLEUTH_VERSION="${PROJECT_VERSION}")

install(TARGETS sleuth)

# The program writes its own man page, which so cannot go stale.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  include(GNUInstallDirs)
  add_custom_command(TARGET sleuth POST_BUILD COMMAND sleuth manual > sleuth.1 BYPRODUCTS sleuth.1 VERBATIM)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/sleuth.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
