# The web app's core, built by scripts/build-web: platform/ without what needs a desktop, and the page's routes.
set(top "${PROJECT_SOURCE_DIR}")
file(GLOB sources CONFIGURE_DEPENDS *.cpp ../*.cpp "${top}/platform/codec.cpp" "${top}/platform/library.cpp"
     "${top}/platform/games/*.cpp" "${top}/platform/pictures/*.cpp" "${top}/platform/store/*.cpp" "${top}/platform/table/*.cpp")
list(FILTER sources EXCLUDE REGEX "/(link|invitation|shared_table)\\.cpp$")
add_executable(core ${sources})
sleuth_warnings(core)
sleuth_cold_code(core)
sleuth_join_folders(core)
include(../embedding.cmake)
sleuth_embed(core)
target_link_libraries(core PRIVATE sleuth_referee jpeg png lcms2 z)
sleuth_hot_files("${top}/platform/pictures/assemble.cpp" "${top}/platform/pictures/color_profile.cpp")

# Threads would need headers that static hosts do not send. Node runs it to make the fingerprints.
target_link_options(core PRIVATE -O2 -Wno-version-check --no-entry -sMODULARIZE -sEXPORT_NAME=makeCore -sENVIRONMENT=worker,node -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH
  -sINITIAL_MEMORY=64MB -sSTACK_SIZE=1MB -sEXPORTED_RUNTIME_METHODS=FS,HEAPU8,ccall
  -sEXPORTED_FUNCTIONS=_sleuthBody,_sleuthAsk,_sleuthAnswerType,_sleuthAnswer,_sleuthAnswerBytes)
