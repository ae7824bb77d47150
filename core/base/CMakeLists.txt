modescope_add_layer(SOURCES message.cpp progress.cpp signal.cpp units.cpp)
target_compile_definitions(modescope_base PUBLIC MODESCOPE_VERSION="${PROJECT_VERSION}")
