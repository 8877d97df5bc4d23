sleuth_tests(press sleuth_press)
