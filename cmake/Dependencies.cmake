find_package(Qt6 6.8 REQUIRED COMPONENTS Core Sql Gui Widgets Svg LinguistTools)
find_package(hwy 1.2 REQUIRED)
find_package(TBB REQUIRED)
find_package(CLI11 2.4 REQUIRED)
find_package(FastFloat REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(fftw REQUIRED IMPORTED_TARGET fftw3)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

# The pkg-config files of these two name packages that they do not need (Qwt's asks for Qt 5).
function(modescope_find_library target header)
    find_path(${target}_INCLUDE_DIR ${header} PATH_SUFFIXES qt6/qwt qwt-qt6 qwt REQUIRED)
    find_library(${target}_LIBRARY NAMES ${ARGN} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION "${${target}_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${${target}_INCLUDE_DIR}")
endfunction()
modescope_find_library(Qwt qwt_plot.h qwt-qt6 qwt)
modescope_find_library(Matio matio.h matio)
