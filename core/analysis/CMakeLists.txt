modescope_add_layer(
    SOURCES decomposition.cpp diagnosis.cpp ensemble.cpp method.cpp recipe.cpp sd_method.cpp simulation.cpp
    PUBLIC modescope_dsp TBB::tbb)
