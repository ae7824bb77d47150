modescope_add_layer(MOC
    SOURCES computation.cpp import_memory.cpp jobs.cpp library_document.cpp results.cpp workspace.cpp
    PUBLIC modescope_workflow Qt6::Gui)
