modescope_add_layer(
    PUBLIC modescope_analysis Qt6::Core
    PRIVATE Qt6::Sql FastFloat::fast_float Hdf5 Matio PkgConfig::sndfile Zip Zlib)
