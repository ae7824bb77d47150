file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(modescope-cli ${sources})
target_link_libraries(modescope-cli PRIVATE modescope_workflow modescope_render modescope_translations CLI11::CLI11)
target_precompile_headers(modescope-cli PRIVATE "${MODESCOPE_COMMON_HEADERS}")
