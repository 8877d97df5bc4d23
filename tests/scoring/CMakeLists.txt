sleuth_tests(scoring sleuth_scoring)
