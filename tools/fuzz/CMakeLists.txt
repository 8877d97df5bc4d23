# A project of its own, built by scripts/fuzz: only the readers and what they lead to are compiled, by clang.
cmake_minimum_required(VERSION 3.25)
project(SleuthFuzz LANGUAGES C CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
include("${root}/cmake/Settings.cmake")
include("${root}/cmake/Dependencies.cmake")

set(checks -fsanitize=fuzzer,address,undefined,float-cast-overflow -fno-sanitize-recover=all)
add_compile_options(-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS ${checks})
add_link_options(${checks})

function(instrumented_library name)
  list(TRANSFORM ARGN PREPEND "${root}/")
  add_library(${name} STATIC ${ARGN})
  target_include_directories(${name} PUBLIC "${root}")
  target_link_libraries(${name} PUBLIC tl::expected fmt::fmt nlohmann_json::nlohmann_json Eigen3::Eigen
                        OpenCV::core OpenCV::imgproc)
  target_precompile_headers(${name} PRIVATE <algorithm> <filesystem> <functional> <map> <set> <tl/expected.hpp>)
endfunction()

instrumented_library(readers
  boardmap/geometry.cpp boardmap/json_reader.cpp boardmap/map_json.cpp boardmap/message.cpp
  boardmap/plain_text.cpp referee/case/case_json.cpp vision/locate/curl.cpp)

# Less time is spent in these, and without optimisation they compile several times as fast.
file(GLOB_RECURSE scoring CONFIGURE_DEPENDS RELATIVE "${root}"
     "${root}/scoring/*.cpp")
instrumented_library(rules ${scoring}
  referee/case/case_values.cpp referee/maquis/game.cpp referee/maquis/game_json.cpp referee/play/game_log.cpp
  referee/report/tally_text.cpp referee/case/terms_text.cpp vision/locate/sheet_warp.cpp vision/measure/contacts.cpp
  vision/pixels.cpp referee/rogues/game.cpp)
target_compile_options(rules PRIVATE -O0)

# Fitting a case's curl would otherwise take most of each run.
set_source_files_properties("${root}/vision/locate/curl.cpp" PROPERTIES
  COMPILE_OPTIONS -fno-sanitize=all)

add_library(mutator OBJECT json_mutator.cpp)
target_link_libraries(mutator PRIVATE nlohmann_json::nlohmann_json)
target_compile_options(mutator PRIVATE -fno-sanitize=all)

foreach(format map case game)
  add_executable(fuzz_${format} ${format}_fuzzer.cpp)
  target_link_libraries(fuzz_${format} PRIVATE "$<LINK_GROUP:RESCAN,readers,rules>" mutator)
  target_compile_options(fuzz_${format} PRIVATE -O0)
endforeach()
