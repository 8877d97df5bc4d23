find_package(PNG REQUIRED)
find_package(TIFF REQUIRED)

sleuth_tests(photo sleuth_platform Qt6::Gui JPEG::JPEG PNG::PNG TIFF::TIFF ZLIB::ZLIB PkgConfig::LCMS PkgConfig::WEBP
             PkgConfig::HEIF)
sleuth_tests_run_program(photo)
