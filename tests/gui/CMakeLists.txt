# Makes NAME_test from the calling folder, with the fixture of tests/gui_harness/gui_test.h.
function(sleuth_gui_tests name)
  if(SLEUTH_GUI)
    sleuth_tests(${name} gui_harness sleuth_gui ${ARGN})
  endif()
endfunction()

sleuth_gui_tests(gui)
