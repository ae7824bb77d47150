# `cmake --build --preset release --target update_translations` collects the strings of the sources.
file(GLOB translation_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
add_library(modescope_translations OBJECT)
target_link_libraries(modescope_translations PRIVATE Qt6::Core)
qt_add_lrelease(TS_FILES ${translation_files} QM_FILES_OUTPUT_VARIABLE compiled_translations OPTIONS -silent)
qt_add_resources(modescope_translations translations PREFIX /i18n BASE "${PROJECT_BINARY_DIR}" FILES ${compiled_translations})

set(lupdate_arguments -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=MODESCOPE_DECLARE_TR -no-obsolete -locations none
                      -I core -I ui core ui app)
# The English file holds only the plurals.
list(FILTER translation_files EXCLUDE REGEX "_en\\.ts$")
add_custom_target(update_translations
    COMMAND Qt6::lupdate ${lupdate_arguments} -pluralonly -ts translations/modescope_en.ts
    COMMAND Qt6::lupdate ${lupdate_arguments} -ts ${translation_files}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    VERBATIM)
