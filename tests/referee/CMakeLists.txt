sleuth_tests(referee sleuth_referee Qt6::Core)
