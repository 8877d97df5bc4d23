find_package(CLI11 2.1 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(sleuth ${sources})
target_link_libraries(sleuth PRIVATE sleuth_referee sleuth_authoring CLI11::CLI11)
sleuth_cold_code(sleuth)
sleuth_warnings(sleuth)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS SLEUTH_VERSION="${PROJECT_VERSION}")

install(TARGETS sleuth)
