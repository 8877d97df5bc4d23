sleuth_gui_tests(gui_games)
