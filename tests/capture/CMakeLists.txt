sleuth_tests(capture sleuth_platform sleuth_press sleuth_simulator Qt6::Core)
