sleuth_tests(game sleuth_simulator)
sleuth_tests_run_program(game)
