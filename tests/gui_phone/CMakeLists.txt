find_package(Qt6 6.4 REQUIRED COMPONENTS Network)
sleuth_gui_tests(gui_phone Qt6::Network)
