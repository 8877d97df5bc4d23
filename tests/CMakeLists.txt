find_package(GTest REQUIRED)
include(GoogleTest)

function(sleuth_test_code target)
  target_link_libraries(${target} PRIVATE GTest::gmock sleuth_boardmap OpenCV::core Qt6::Core)
  # Test code itself is never hot, and compiles three times as fast without optimisation.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  sleuth_warnings(${target})
endfunction()

# One precompiled header serves every test program.
file(CONFIGURE OUTPUT empty.cpp CONTENT "")
add_library(test_headers OBJECT "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
sleuth_test_code(test_headers)
target_precompile_headers(test_headers PRIVATE <filesystem> <future> <span> <variant> <fmt/format.h> <gmock/gmock.h>
                          <nlohmann/json.hpp> <opencv2/imgproc.hpp> <tl/expected.hpp>)

# Makes the test program NAME_test from the calling folder, linked to the libraries that follow.
function(sleuth_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${ARGN} GTest::gtest_main)
  sleuth_test_code(${name}_test)
  sleuth_join_folders(${name}_test)
  target_precompile_headers(${name}_test REUSE_FROM test_headers)
  gtest_discover_tests(${name}_test WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60)
endfunction()

# For tests that run the program from outside, through tests/cli/run_sleuth.h.
function(sleuth_tests_run_program name)
  add_dependencies(${name}_test sleuth)
  target_link_libraries(${name}_test PRIVATE sleuth_platform Qt6::Core)
  target_compile_definitions(${name}_test PRIVATE SLEUTH_PROGRAM="$<TARGET_FILE:sleuth>")
endfunction()

if(NOT SLEUTH_SANITIZE)
  add_test(NAME Core.HasNoStaticInitialisers COMMAND "${PROJECT_SOURCE_DIR}/scripts/check-layers" --built
           $<TARGET_FILE:sleuth_boardmap> $<TARGET_FILE:sleuth_vision> $<TARGET_FILE:sleuth_scoring>
           $<TARGET_FILE:sleuth_mapping> $<TARGET_FILE:sleuth_referee>)
endif()

file(GLOB test_folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(list_file ${test_folders})
  cmake_path(GET list_file PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
