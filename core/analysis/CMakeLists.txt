modescope_add_layer(
    PUBLIC modescope_dsp
    PRIVATE Svm TBB::tbb)
# oneTBB's templates synchronise inside its library, which is not instrumented.
set_source_files_properties(parallel.cpp PROPERTIES
    COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-sanitize=thread> SKIP_PRECOMPILE_HEADERS ON)
