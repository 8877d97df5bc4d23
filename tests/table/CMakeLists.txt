sleuth_tests(table sleuth_web)
