# The toolchain and libraries, which `./run` installs.
name: modescope
channels:
  - conda-forge
dependencies:
  - cxx-compiler 2.*
  - cmake >=3.25
  - ninja
  - pkg-config
  - ccache
  - qt6-main 6.10.*
  # Earlier builds of this version are made for Qt 5.
  - qwt 6.3.0 *_5
  - libgl-devel
  - libopengl-devel
  - libegl-devel
  - fftw 3.3.*
  - eigen >=3.4,<6
  - libsvm >=325
  - soxr 0.1.*
  - libhwy >=1.2,<2
  - tbb-devel >=2021
  - libmatio >=1.5.27,<1.6
  - hdf5 >=1.12
  - libsndfile 1.2.*
  - libzip 1.*
  - zlib 1.*
  - fast_float >=8,<9
  - cli11 >=2.4,<3
  - benchmark 1.*
  # So that Chinese, Japanese and Korean print on a machine that has no font for them.
  - font-ttf-noto-cjk
