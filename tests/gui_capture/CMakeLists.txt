if(NOT SLEUTH_GUI)
  return()
endif()
find_package(PkgConfig REQUIRED)
pkg_check_modules(GSTREAMER REQUIRED IMPORTED_TARGET gstreamer-base-1.0)
# Its -pthread would not match the precompiled header, and only the link needs it.
set_target_properties(PkgConfig::GSTREAMER PROPERTIES INTERFACE_COMPILE_OPTIONS "")
pkg_get_variable(gstreamer_plugins gstreamer-1.0 pluginsdir)

sleuth_gui_tests(gui_capture sleuth_simulator PkgConfig::GSTREAMER)
set_source_files_properties(webcam.cpp PROPERTIES COMPILE_DEFINITIONS GSTREAMER_PLUGINS="${gstreamer_plugins}")
