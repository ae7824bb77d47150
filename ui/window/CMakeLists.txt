modescope_add_layer(MOC
    SOURCES appearance.cpp file_commands.cpp import_questions.cpp main_window.cpp menus.cpp recent_files.cpp workbench.cpp
    PUBLIC modescope_dialogs)
qt_add_resources(modescope_window window_resources
    PREFIX / BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/icons/modescope.svg" "${PROJECT_SOURCE_DIR}/resources/window.qss")
