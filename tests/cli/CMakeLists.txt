sleuth_tests(cli)
sleuth_tests_run_program(cli)
target_compile_definitions(cli_test PRIVATE SLEUTH_CMAKE="${CMAKE_COMMAND}" SLEUTH_BUILD_DIR="${PROJECT_BINARY_DIR}")
