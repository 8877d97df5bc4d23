sleuth_library(referee)
sleuth_cold_code(sleuth_referee)
sleuth_precompile(sleuth_referee <future> <nlohmann/json.hpp> <opencv2/imgproc.hpp> <QString>)
target_link_libraries(sleuth_referee PUBLIC sleuth_vision sleuth_scoring PRIVATE Qt6::Core Threads::Threads)
target_compile_features(sleuth_referee INTERFACE cxx_std_20)
add_library(Sleuth::judge ALIAS sleuth_referee)
set_source_files_properties(case/case.cpp PROPERTIES COMPILE_DEFINITIONS SLEUTH_VERSION="${PROJECT_VERSION}")

# The build tree has the same shape as an installation, so the program finds its maps by one relative path.
include(GNUInstallDirs)
set(maps_folder "${CMAKE_INSTALL_DATADIR}/sleuth/room_maps")
file(RELATIVE_PATH maps_from_program "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/sleuth/room_maps")
set_source_files_properties(store/folders.cpp PROPERTIES
  COMPILE_DEFINITIONS SLEUTH_MAPS_FROM_PROGRAM="${maps_from_program}")

cmake_path(APPEND CMAKE_RUNTIME_OUTPUT_DIRECTORY "${maps_from_program}" OUTPUT_VARIABLE built_maps)
cmake_path(NORMAL_PATH built_maps)
cmake_path(GET built_maps PARENT_PATH built_data)
file(MAKE_DIRECTORY "${built_data}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/room_maps" "${built_maps}" RESULT link_error SYMBOLIC)
if(link_error)
  file(COPY "${PROJECT_SOURCE_DIR}/room_maps" DESTINATION "${built_data}")
endif()

install(DIRECTORY "${PROJECT_SOURCE_DIR}/room_maps/" DESTINATION "${maps_folder}" PATTERN sources EXCLUDE)
