modescope_add_layer(
    SOURCES diagnosis_figures.cpp figure.cpp findings.cpp signal_figures.cpp tables.cpp text.cpp
    PUBLIC modescope_io)
