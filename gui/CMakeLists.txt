find_package(Qt6 6.4 REQUIRED COMPONENTS Multimedia Svg Widgets)

# An object library, because a linker would drop from an archive the screens that only list themselves.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources "${CMAKE_CURRENT_SOURCE_DIR}/main.cpp")
add_library(sleuth_gui OBJECT ${sources})
target_link_libraries(sleuth_gui PUBLIC sleuth_platform sleuth_press sleuth_web Qt6::Multimedia Qt6::Svg Qt6::Widgets
                                        Threads::Threads)
target_compile_definitions(sleuth_gui PUBLIC QT_NO_KEYWORDS)
sleuth_cold_code(sleuth_gui)
sleuth_join_folders(sleuth_gui)
sleuth_warnings(sleuth_gui)

file(GLOB icons CONFIGURE_DEPENDS look/icons/*.svg)
file(GLOB translations CONFIGURE_DEPENDS ../referee/translations/*.json)
qt_add_resources(sleuth_gui icons PREFIX /icons BASE look/icons FILES ${icons})
qt_add_resources(sleuth_gui translations PREFIX /translations BASE ../referee/translations FILES ${translations})
file(GLOB steps CONFIGURE_DEPENDS ../web/page/how-*.svg)
qt_add_resources(sleuth_gui steps PREFIX /steps BASE ../web/page FILES ${steps})
qt_add_resources(sleuth_gui sample PREFIX /samples BASE ../samples FILES ../samples/manor-2.jpg)

add_executable(sleuth-gui WIN32 main.cpp)
target_link_libraries(sleuth-gui PRIVATE sleuth_gui)
target_compile_definitions(sleuth-gui PRIVATE SLEUTH_VERSION="${PROJECT_VERSION}")
sleuth_cold_code(sleuth-gui)
sleuth_warnings(sleuth-gui)

install(TARGETS sleuth-gui)
