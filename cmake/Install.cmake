include(GNUInstallDirs)

# Libraries that were found outside the system's folders are looked for there again.
set_target_properties(modescope modescope-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS modescope modescope-cli)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/modescope")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/modescope")

if(UNIX AND NOT APPLE)
    install(FILES packaging/linux/modescope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
    install(FILES packaging/linux/modescope.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages")
    install(FILES packaging/linux/org.modescope.Modescope.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
    install(FILES resources/icons/modescope.svg DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
    install(FILES packaging/linux/modescope.1 packaging/linux/modescope-cli.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()
