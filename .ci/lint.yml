# The tools that .ci/run checks the code with.
name: modescope-lint
channels:
  - conda-forge
dependencies:
  - clang-tools 22.*
  # For the compiler's own headers, which clang-tidy needs.
  - clang 22.*
  - python >=3.11
  # For pdftotext, with which the tests read reports back.
  - poppler
