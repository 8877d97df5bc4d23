sleuth_tests(photo sleuth_vision Qt6::Gui)
