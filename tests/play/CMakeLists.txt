sleuth_tests(play sleuth_platform Qt6::Core)
