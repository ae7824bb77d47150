find_package(Qt6 6.8 REQUIRED COMPONENTS Core Sql Gui Widgets Svg LinguistTools)
find_package(hwy 1.2 REQUIRED)
find_package(Eigen3 REQUIRED NO_MODULE)
find_package(TBB REQUIRED)
find_package(CLI11 2.4 REQUIRED)
find_package(FastFloat REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(fftw REQUIRED IMPORTED_TARGET fftw3)
pkg_check_modules(soxr REQUIRED IMPORTED_TARGET soxr)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile)

# The pkg-config or CMake files of these ask for more than they need: Qt 5 for Qwt, a C compiler for HDF5.
function(modescope_find_library target header)
    find_path(${target}_INCLUDE_DIR ${header} PATH_SUFFIXES qt6/qwt qwt-qt6 qwt hdf5/serial libsvm REQUIRED)
    find_library(${target}_LIBRARY NAMES ${ARGN} REQUIRED)
    add_library(${target} UNKNOWN IMPORTED)
    set_target_properties(${target} PROPERTIES
        IMPORTED_LOCATION "${${target}_LIBRARY}"
        INTERFACE_INCLUDE_DIRECTORIES "${${target}_INCLUDE_DIR}")
endfunction()
modescope_find_library(Qwt qwt_plot.h qwt-qt6 qwt)
modescope_find_library(Matio matio.h matio)
modescope_find_library(Hdf5 hdf5.h hdf5 hdf5_serial)
modescope_find_library(Svm svm.h svm)
modescope_find_library(Zip zip.h zip)
modescope_find_library(Zlib zlib.h z zlib)
