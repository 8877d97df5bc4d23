sleuth_library(referee)
sleuth_cold_code(sleuth_referee)
target_link_libraries(sleuth_referee PUBLIC sleuth_mapping)
set_source_files_properties(case/case.cpp PROPERTIES COMPILE_DEFINITIONS SLEUTH_VERSION="${PROJECT_VERSION}")
