sleuth_tests(maquis sleuth_scoring)
