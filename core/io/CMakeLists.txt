modescope_add_layer(
    SOURCES
        csv_writer.cpp files.cpp open_recording.cpp recording.cpp row_blocks.cpp time_axis.cpp
        formats/audio_reader.cpp formats/mat_reader.cpp formats/named_values.cpp formats/text_reader.cpp
        library/database.cpp library/library.cpp library/schema.cpp
        table/cells.cpp table/columns.cpp table/dialect.cpp table/header.cpp table/layout.cpp table/preamble.cpp
        table/table.cpp table/table_body.cpp table/text_file.cpp
    PUBLIC modescope_analysis Qt6::Core
    PRIVATE Qt6::Sql FastFloat::fast_float Matio PkgConfig::sndfile)
