modescope_add_layer(
    SOURCES add_references.cpp diagnose.cpp example.cpp import.cpp reference_set.cpp survey.cpp
    PUBLIC modescope_present)
