sleuth_tests(capture sleuth_referee sleuth_authoring sleuth_simulator Qt6::Core)
