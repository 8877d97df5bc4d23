find_package(PkgConfig REQUIRED)
pkg_check_modules(POPPLER REQUIRED IMPORTED_TARGET poppler-cpp)

sleuth_tests(print sleuth_simulator PkgConfig::POPPLER)
sleuth_tests_run_program(print)
