sleuth_tests(case nlohmann_json::nlohmann_json)
sleuth_tests_run_program(case)
