# For rattler-build; see docs/installing.md.
context:
  git_url: ${{ env.get("MODESCOPE_GIT_URL", default="") }}

package:
  name: modescope
  version: 0.1.0

source:
  - if: git_url
    then:
      git: ${{ git_url }}
      rev: ${{ env.get("MODESCOPE_GIT_REV", default="HEAD") }}
    else:
      path: ../..

build:
  script:
    - cmake -G Ninja -S . -B build/conda ${CMAKE_ARGS} -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX="${PREFIX}" -DBUILD_TESTING=OFF
    - cmake --build build/conda --parallel "${CPU_COUNT}"
    - cmake --install build/conda --strip

requirements:
  build:
    - cxx-compiler 2.*
    - cmake >=3.25
    - ninja
    - pkg-config
  host:
    - qt6-main 6.10.*
    # Earlier builds of this version are made for Qt 5.
    - qwt ==6.3.0 *_5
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
  run:
    - qwt ==6.3.0 *_5
    - font-ttf-noto-cjk

tests:
  - script:
      - modescope-cli example
  - package_contents:
      bin: [modescope, modescope-cli]
      files: [share/applications/modescope.desktop, share/man/man1/modescope.1]

about:
  summary: Tells what is wrong with a rotating machine from a vibration recording
  license: GPL-3.0-or-later
  license_file: LICENSE
