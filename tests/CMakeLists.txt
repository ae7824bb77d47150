find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(modescope_test_support STATIC
    support/command_line.cpp support/files.cpp support/plain_emd.cpp support/real_data.cpp support/signals.cpp)
target_include_directories(modescope_test_support PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(modescope_test_support PUBLIC modescope_workflow Qt6::Test TBB::tbb)
target_compile_definitions(modescope_test_support PUBLIC MODESCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(modescope_test_support PRIVATE "${MODESCOPE_COMMON_HEADERS}")

add_library(modescope_window_driver STATIC
    support/keyboard.cpp support/monkey.cpp support/window_driver.cpp support/window_flaws.cpp)
target_link_libraries(modescope_window_driver PUBLIC modescope_test_support modescope_window)
target_precompile_headers(modescope_window_driver PRIVATE "${MODESCOPE_COMMON_HEADERS}")

function(share_precompiled_headers program library)
    if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
        target_precompile_headers(${program} REUSE_FROM ${library})
    endif()
endfunction()

set(environment QT_QPA_PLATFORM=offscreen LC_ALL=C.UTF-8 LANGUAGE=en)

# One program for each file <folder>/<name>_test.cpp.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_test.cpp)
foreach(source IN LISTS tests)
    cmake_path(GET source STEM program)
    string(REPLACE _test.cpp "" name ${source})
    add_executable(${program} ${source})
    target_link_libraries(${program} PRIVATE modescope_test_support modescope_translations)
    if(name MATCHES "^render/")
        target_link_libraries(${program} PRIVATE modescope_render)
    elseif(name MATCHES "^window/")
        target_link_libraries(${program} PRIVATE modescope_window_driver)
        share_precompiled_headers(${program} modescope_window_driver)
    else()
        share_precompiled_headers(${program} modescope_test_support)
    endif()
    add_dependencies(${program} modescope-cli)
    set_target_properties(${program} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    add_test(NAME ${name} COMMAND ${program})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" SKIP_RETURN_CODE 77)
endforeach()

add_test(NAME window/journeys_at_200_percent COMMAND journeys_test)
set_tests_properties(window/journeys_at_200_percent PROPERTIES ENVIRONMENT "${environment};QT_SCALE_FACTOR=2" SKIP_RETURN_CODE 77)

# Slowed a hundredfold, its longest job would pass for a hang if it had to share the cores.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "-fsanitize=thread")
    set_tests_properties(window/rampage PROPERTIES RUN_SERIAL ON)
endif()

list(JOIN lupdate_arguments " " lupdate_words)
target_compile_definitions(translations_test PRIVATE
    MODESCOPE_LUPDATE="$<TARGET_FILE:Qt6::lupdate>" MODESCOPE_LUPDATE_ARGUMENTS="${lupdate_words}")
target_sources(limits_test PRIVATE support/extreme_files.cpp)
target_link_libraries(limits_test PRIVATE Hdf5)
target_link_libraries(mat_test PRIVATE Matio Hdf5)
target_link_libraries(audio_test PRIVATE PkgConfig::sndfile)
target_link_libraries(curation_test PRIVATE Qt6::Sql)
target_link_libraries(library_test PRIVATE Qt6::Sql)
target_link_libraries(modescope_test_support PRIVATE Zip)
set_source_files_properties(support/command_line.cpp PROPERTIES
    COMPILE_DEFINITIONS MODESCOPE_CLI="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/modescope-cli")

# With Clang's libFuzzer it searches for bad files; see docs/contributing.md. Otherwise it is only compiled.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    add_executable(fuzz_readers fuzz/fuzz_readers.cpp)
    target_link_options(fuzz_readers PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzz_readers OBJECT fuzz/fuzz_readers.cpp)
endif()
target_link_libraries(fuzz_readers PRIVATE modescope_workflow)

# These two are built with the tests so that they cannot rot, but run only by hand.
add_executable(modescope-screenshots screenshots/screenshots.cpp)
target_link_libraries(modescope-screenshots PRIVATE modescope_window_driver modescope_translations)
set_target_properties(modescope-screenshots PROPERTIES AUTOMOC ON)
add_dependencies(modescope-screenshots modescope-cli)
if(UNIX)
    find_package(benchmark 1.8 REQUIRED)
    file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
    add_executable(modescope-benchmark ${benchmarks})
    target_link_libraries(modescope-benchmark PRIVATE modescope_window_driver modescope_translations benchmark::benchmark)
    add_dependencies(modescope-benchmark modescope-cli)
endif()
