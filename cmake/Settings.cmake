set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # Without these, ccache passes over every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${CCACHE_PROGRAM}")
  add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-fpch-preprocess>)
endif()

if(SLEUTH_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -O2 -g1)
  add_link_options(-fsanitize=address,undefined)
endif()

function(sleuth_warnings target)
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /utf-8)
  else()
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  endif()
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 warns falsely inside std::string about "literal" + string.
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${SLEUTH_WERROR})
endfunction()

# For code that spends no time in loops of its own, and compiles twice as fast so. A phone has half as much to fetch.
function(sleuth_cold_code target)
  if(SLEUTH_SANITIZE)
    target_compile_options(${target} PRIVATE -O0)
  endif()
  target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:$<IF:$<PLATFORM_ID:Emscripten>,-Oz,-O1>>)
endfunction()

# For the files of such code that do have loops over pixels.
function(sleuth_hot_files)
  set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS
    "$<$<AND:$<OR:$<CONFIG:Release>,$<BOOL:${SLEUTH_SANITIZE}>>,$<CXX_COMPILER_ID:GNU,Clang,AppleClang>>:-O2>")
endfunction()

# Most of a file's compile time would go on headers and templates that its neighbours use too, so a folder is compiled as one.
function(sleuth_join_folders target)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${group}")
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${SLEUTH_JOIN_FOLDERS} UNITY_BUILD_MODE GROUP)
endfunction()

# Makes the library sleuth_NAME from every source in the calling folder and below.
function(sleuth_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(sleuth_${name} STATIC ${sources})
  target_include_directories(sleuth_${name} PUBLIC "${PROJECT_SOURCE_DIR}")
  sleuth_join_folders(sleuth_${name})
  sleuth_warnings(sleuth_${name})
endfunction()
