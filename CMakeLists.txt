cmake_minimum_required(VERSION 3.25)
project(Sleuth VERSION 1.0.0 DESCRIPTION "A camera referee for tabletop games" LANGUAGES C CXX)

option(SLEUTH_TESTS "Build the tests" ON)
option(SLEUTH_WERROR "Treat warnings as errors" OFF)

include(cmake/Settings.cmake)
include(cmake/Dependencies.cmake)

add_subdirectory(boardmap)
add_subdirectory(vision)
add_subdirectory(scoring)
add_subdirectory(referee)
add_subdirectory(cli)
add_subdirectory(authoring)

if(SLEUTH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(tools)
endif()
