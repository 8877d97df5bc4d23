find_package(TIFF REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ENCODERS REQUIRED IMPORTED_TARGET libwebp libheif>=1.14 libjxl)

sleuth_tests(photo sleuth_platform Qt6::Gui JPEG::JPEG TIFF::TIFF ZLIB::ZLIB PkgConfig::LCMS PkgConfig::ENCODERS)
sleuth_tests_run_program(photo)
