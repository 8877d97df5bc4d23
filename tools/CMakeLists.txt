# Programs for developers. They are not installed.
find_package(CLI11 REQUIRED)

function(sleuth_tool name)
  add_executable(${name} ${name}.cpp)
  target_link_libraries(${name} PRIVATE CLI11::CLI11 ${ARGN})
  target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
  sleuth_warnings(${name})
endfunction()

sleuth_tool(draw_rooms sleuth_platform sleuth_press)
target_sources(draw_rooms PRIVATE ../tests/press/filters.cpp)
sleuth_tool(measure_boards sleuth_platform sleuth_simulator Qt6::Core)
sleuth_tool(simulate_photos sleuth_simulator Qt6::Core)
sleuth_tool(film_heist sleuth_scoring sleuth_simulator Qt6::Core)
