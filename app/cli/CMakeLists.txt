add_executable(modescope-cli
    main.cpp options.cpp reading.cpp terminal.cpp
    convert_command.cpp decompose_command.cpp diagnose_command.cpp example_command.cpp
    info_command.cpp library_command.cpp)
target_link_libraries(modescope-cli PRIVATE modescope_workflow modescope_translations CLI11::CLI11)
