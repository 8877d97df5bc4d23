sleuth_tests(limits)
sleuth_tests_run_program(limits)
