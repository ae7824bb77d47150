modescope_add_layer(
    SOURCES
        csv_writer.cpp files.cpp import_spec.cpp open_recording.cpp recording.cpp resample.cpp row_blocks.cpp
        time_axis.cpp write_signal.cpp
        formats/audio_reader.cpp formats/lvm_reader.cpp formats/mat_reader.cpp formats/mat5_check.cpp
        formats/mat73_reader.cpp formats/named_values.cpp formats/number_type.cpp formats/numpy_reader.cpp
        formats/tdms_index.cpp formats/tdms_reader.cpp formats/text_reader.cpp formats/uff_reader.cpp
        formats/xlsx_reader.cpp formats/zip_archive.cpp
        library/database.cpp library/library.cpp library/schema.cpp
        table/cells.cpp table/columns.cpp table/dialect.cpp table/header.cpp table/layout.cpp table/preamble.cpp
        table/table.cpp table/table_body.cpp table/text_file.cpp
    PUBLIC modescope_analysis Qt6::Core
    PRIVATE Qt6::Sql FastFloat::fast_float Hdf5 Matio PkgConfig::sndfile Zip)
