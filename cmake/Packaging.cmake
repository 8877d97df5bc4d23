# What an installation has besides the programs and the maps, and the Debian package. See docs/installing.md.
include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(doc_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/sleuth")

if(MINGW)
  enable_language(RC)
endif()
foreach(program sleuth sleuth-gui)
  if(WIN32 AND TARGET ${program})
    target_sources(${program} PRIVATE "${packaging}/windows/utf8.$<IF:$<BOOL:${MINGW}>,rc,manifest>")
  endif()
endforeach()

install(DIRECTORY samples/ DESTINATION "${CMAKE_INSTALL_DATADIR}/sleuth/samples")
install(DIRECTORY docs DESTINATION "${doc_folder}")
install(FILES LICENSE "${packaging}/copyright" DESTINATION "${doc_folder}")
install(FILES README.md CHANGELOG.md DESTINATION "${doc_folder}" OPTIONAL)

# dpkg-shlibdeps finds the libraries. These are loaded or run only when they are needed.
set(run_time_packages fonts-dejavu-core qt6-qpa-plugins)

if(TARGET sleuth-gui)
  list(APPEND run_time_packages gstreamer1.0-plugins-base gstreamer1.0-plugins-good)
  set(CPACK_DEBIAN_PACKAGE_SUGGESTS "qt6-wayland, sane-utils")
  if(UNIX AND NOT APPLE)
    install(FILES "${packaging}/sleuth.desktop" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
    install(FILES "${packaging}/sleuth.svg" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
    install(FILES "${packaging}/sleuth-mime.xml" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages"
            RENAME sleuth.xml)
    install(FILES "${packaging}/sleuth-gui.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_NAME sleuth)
  set(CPACK_PACKAGE_CONTACT "The Sleuth project")
  set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "camera referee for tabletop games")
  set(CPACK_PACKAGE_DESCRIPTION "Sleuth finds the marker path on a photo of a Complices Room and scores it.
It also reads the Maquis board and referees Rogues to Riches.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  list(JOIN run_time_packages ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
  include(CPack)
endif()
