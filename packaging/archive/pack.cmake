# Packs the programs with all that they take from a conda environment. `./run package` calls it:
#   cmake -D BUILD=folder -D TOOLCHAIN=folder -P pack.cmake
cmake_minimum_required(VERSION 3.25...4.3)

load_cache("${BUILD}" READ_WITH_PREFIX "" CMAKE_PROJECT_VERSION CMAKE_OBJDUMP)
cmake_host_system_information(RESULT platform QUERY OS_PLATFORM)
set(name "modescope-${CMAKE_PROJECT_VERSION}-linux-${platform}")
set(tree "${BUILD}/${name}")
file(REMOVE_RECURSE "${tree}")
execute_process(COMMAND "${CMAKE_COMMAND}" --install "${BUILD}" --prefix "${tree}" --strip OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
set(programs "${tree}/bin/modescope" "${tree}/bin/modescope-cli")

file(GLOB plugins
    "${TOOLCHAIN}/lib/qt6/plugins/platforms/libq[xow]*.so" # X11, off screen and Wayland
    "${TOOLCHAIN}/lib/qt6/plugins/wayland-shell-integration/libxdg-shell.so"
    "${TOOLCHAIN}/lib/qt6/plugins/wayland-decoration-client/*.so"
    "${TOOLCHAIN}/lib/qt6/plugins/platforminputcontexts/*.so"
    "${TOOLCHAIN}/lib/qt6/plugins/platformthemes/*.so"
    "${TOOLCHAIN}/lib/qt6/plugins/iconengines/*.so"
    "${TOOLCHAIN}/lib/qt6/plugins/imageformats/libqjpeg.so"
    "${TOOLCHAIN}/lib/qt6/plugins/imageformats/libqsvg.so"
    "${TOOLCHAIN}/lib/qt6/plugins/sqldrivers/libqsqlite.so")
file(GET_RUNTIME_DEPENDENCIES
    EXECUTABLES ${programs} MODULES ${plugins}
    DIRECTORIES "${TOOLCHAIN}/lib"
    PRE_EXCLUDE_REGEXES "^(ld-linux|lib(c|m|mvec|dl|rt|pthread|resolv|util)\\.so)" # glibc is the system's own
    RESOLVED_DEPENDENCIES_VAR libraries
    CONFLICTING_DEPENDENCIES_PREFIX spelt_twice)
foreach(library IN LISTS spelt_twice_FILENAMES)
    list(APPEND libraries "${TOOLCHAIN}/lib/${library}")
endforeach()
file(COPY ${libraries} DESTINATION "${tree}/lib" FOLLOW_SYMLINK_CHAIN)
foreach(program IN LISTS programs)
    file(RPATH_SET FILE "${program}" NEW_RPATH "$ORIGIN/../lib")
    cmake_path(GET program FILENAME launcher)
    file(COPY_FILE "${CMAKE_CURRENT_LIST_DIR}/launcher" "${tree}/${launcher}")
endforeach()

set(fonts "${TOOLCHAIN}/fonts/DejaVuSans.ttf" "${TOOLCHAIN}/fonts/NotoSansCJKsc-VF.ttf")
file(GLOB translations "${TOOLCHAIN}/share/qt6/translations/qtbase_de.qm" "${TOOLCHAIN}/share/qt6/translations/qtbase_zh_CN.qm")
file(REAL_PATH "${TOOLCHAIN}/share/X11/xkb" keyboards)
foreach(plugin IN LISTS plugins)
    cmake_path(GET plugin PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${TOOLCHAIN}")
    file(COPY "${plugin}" DESTINATION "${tree}/${folder}")
endforeach()
file(COPY ${fonts} DESTINATION "${tree}/share/fonts")
file(COPY ${translations} DESTINATION "${tree}/share/qt6/translations")
file(COPY "${keyboards}/" DESTINATION "${tree}/share/X11/xkb")
file(COPY "${TOOLCHAIN}/share/X11/locale" DESTINATION "${tree}/share/X11")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/fonts.conf" DESTINATION "${tree}/share")
file(COPY "${CMAKE_CURRENT_LIST_DIR}/qt.conf" DESTINATION "${tree}/bin")

# Each package that a packed file comes from, with its licence's text if conda's cache still has it.
set(packed ${libraries} ${fonts} "${keyboards}/rules/evdev")
list(TRANSFORM packed REPLACE ".*/" "/")
file(GLOB records "${TOOLCHAIN}/conda-meta/*.json")
foreach(record IN LISTS records)
    file(READ "${record}" json)
    foreach(file IN LISTS packed)
        string(FIND "${json}" "${file}\"" found)
        if(found GREATER -1)
            foreach(key name version license extracted_package_dir)
                string(JSON package_${key} ERROR_VARIABLE absent GET "${json}" ${key})
            endforeach()
            file(APPEND "${tree}/share/licences/packages.txt" "${package_name} ${package_version}: ${package_license}\n")
            if(EXISTS "${package_extracted_package_dir}/info/licenses")
                file(COPY "${package_extracted_package_dir}/info/licenses/" DESTINATION "${tree}/share/licences/${package_name}")
            endif()
            break()
        endif()
    endforeach()
endforeach()

execute_process(COMMAND "${CMAKE_COMMAND}" -E tar czf "${name}.tar.gz" "${name}" WORKING_DIRECTORY "${BUILD}" COMMAND_ERROR_IS_FATAL ANY)
file(REMOVE_RECURSE "${tree}")
message(STATUS "Made ${tree}.tar.gz")
