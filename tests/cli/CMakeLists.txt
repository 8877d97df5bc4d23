sleuth_tests(cli)
sleuth_tests_run_program(cli)
target_compile_definitions(cli_test PRIVATE SLEUTH_CMAKE="${CMAKE_COMMAND}" SLEUTH_BUILD_DIR="${PROJECT_BINARY_DIR}")

find_package(ZLIB REQUIRED)
target_sources(cli_test PRIVATE ../photo/picture_files.cpp)
target_link_libraries(cli_test PRIVATE Qt6::Gui ZLIB::ZLIB)
