sleuth_tests(capture sleuth_platform sleuth_press sleuth_simulator Qt6::Core)
sleuth_tests_run_program(capture)
