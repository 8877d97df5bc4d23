sleuth_tests(print sleuth_simulator PkgConfig::POPPLER)
sleuth_tests_run_program(print)
