# Another project that scores photos through referee/judge.h. Build it with: cmake -S tools/example -B build-example
cmake_minimum_required(VERSION 3.25)
project(ScoreOne LANGUAGES CXX)

set(SLEUTH_GUI OFF CACHE BOOL "")
add_subdirectory(../.. sleuth EXCLUDE_FROM_ALL)

add_executable(score_one score_one.cpp)
target_link_libraries(score_one PRIVATE Sleuth::judge)
# The bundled maps and the picture converter are found from the program's own folder.
set_target_properties(score_one PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${Sleuth_BINARY_DIR}/bin")
