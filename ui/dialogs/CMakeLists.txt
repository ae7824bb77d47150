modescope_add_layer(MOC SOURCES add_reference_dialog.cpp import_dialog.cpp import_form.cpp PUBLIC modescope_panels)
