sleuth_tests(play sleuth_referee Qt6::Core)
