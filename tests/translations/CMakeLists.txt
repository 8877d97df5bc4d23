sleuth_tests(translations sleuth_boardmap Qt6::Core)
