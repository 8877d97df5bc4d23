sleuth_tests(table sleuth_web sleuth_simulator)
