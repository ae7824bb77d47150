modescope_add_layer(MOC
    PUBLIC modescope_dialogs)
qt_add_resources(modescope_window window_resources
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/modescope.svg" "${PROJECT_SOURCE_DIR}/resources/window.qss")
file(GLOB_RECURSE manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md" "${PROJECT_SOURCE_DIR}/docs/*.png")
qt_add_resources(modescope_window manual
    PREFIX /manual BASE "${PROJECT_SOURCE_DIR}"
    FILES "${PROJECT_SOURCE_DIR}/README.md" ${manual})
