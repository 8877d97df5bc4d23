sleuth_tests(referee sleuth_platform Qt6::Core)
