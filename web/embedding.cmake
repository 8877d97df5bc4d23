# Makes the files that follow part of the target, for embeddedFile. No request then ever names a file.
function(sleuth_embed target)
  file(GLOB carried CONFIGURE_DEPENDS ${ARGN} "${PROJECT_SOURCE_DIR}/referee/translations/*.json")
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_files.cmake")
  add_custom_command(OUTPUT embedded_files.cpp DEPENDS ${carried} "${script}" VERBATIM
    COMMAND "${CMAKE_COMMAND}" "-DFILES=${carried}" -DOUT=embedded_files.cpp -P "${script}")
  target_sources(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp")
endfunction()
