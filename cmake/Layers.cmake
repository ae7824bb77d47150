if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    # Without contraction, a result does not depend on which multiplications the compiler chose to fuse.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
endif()
add_compile_definitions(QT_NO_KEYWORDS QT_DISABLE_DEPRECATED_UP_TO=0x060800)

set(MODESCOPE_COMMON_HEADERS "${CMAKE_CURRENT_LIST_DIR}/common_headers.h")

# Makes the current folder the static library modescope_<folder>, whose headers are included as "<folder>/name.h".
function(modescope_add_layer)
    cmake_parse_arguments(PARSE_ARGV 0 layer "MOC" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH parent)
    set(target modescope_${folder})
    add_library(${target} STATIC ${sources})
    target_include_directories(${target} PUBLIC "${parent}")
    target_link_libraries(${target} PUBLIC ${layer_PUBLIC} PRIVATE ${layer_PRIVATE})
    set_target_properties(${target} PROPERTIES AUTOMOC ${layer_MOC})
    target_precompile_headers(${target} PRIVATE "${MODESCOPE_COMMON_HEADERS}")
endfunction()
