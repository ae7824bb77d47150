modescope_add_layer(
    PUBLIC modescope_base hwy::hwy
    PRIVATE PkgConfig::fftw PkgConfig::soxr Eigen3::Eigen)
# These add nothing that the kernels use, and each would be one more copy to compile.
target_compile_definitions(modescope_dsp PUBLIC
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_AVX3_DL|HWY_AVX3_ZEN4|HWY_AVX3_SPR|HWY_AVX10_2)")
# GCC misaligns AVX-512 variables in the frames that the address sanitizer moves off the stack.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=address" AND CMAKE_CXX_COMPILER_ID STREQUAL GNU
   AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    target_compile_options(modescope_dsp PRIVATE -Wa,-muse-unaligned-vector-move)
endif()
