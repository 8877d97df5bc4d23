sleuth_tests(capture sleuth_referee sleuth_press sleuth_simulator Qt6::Core)
