find_package(GTest REQUIRED)
include(GoogleTest)

# Makes the test program NAME_test from the folder NAME, linked to the libraries that follow.
function(sleuth_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${ARGN} GTest::gmock GTest::gtest_main)
  # Test code itself is never hot, and compiles three times as fast without optimisation.
  target_compile_options(${name}_test PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  sleuth_warnings(${name}_test)
  gtest_discover_tests(${name}_test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DISCOVERY_MODE PRE_TEST)
endfunction()

add_subdirectory(simulator)

sleuth_tests(authoring sleuth_authoring)
sleuth_tests(boardmap sleuth_boardmap)
sleuth_tests(simulation sleuth_simulator)
sleuth_tests(scoring sleuth_scoring)
sleuth_tests(photo sleuth_vision Qt6::Gui)
sleuth_tests(referee sleuth_referee Qt6::Core)

sleuth_tests(cli sleuth_referee Qt6::Core)
add_dependencies(cli_test sleuth)
target_compile_definitions(cli_test PRIVATE
  SLEUTH_PROGRAM="$<TARGET_FILE:sleuth>" SLEUTH_CMAKE="${CMAKE_COMMAND}" SLEUTH_BUILD_DIR="${PROJECT_BINARY_DIR}")
