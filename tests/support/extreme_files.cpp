#include "support/extreme_files.h"

#include "support/workbook.h"

#include <hdf5.h>

#include <random>

namespace modescope::test::extreme {
namespace {

QByteArray words(const std::vector<qint64>& values)
{
    return bytesOf(std::vector<quint32>(values.begin(), values.end()));
}

} // namespace

QByteArray randomBytes(qint64 count, unsigned seed)
{
    QByteArray bytes(count, '\0');
    std::ranges::generate(bytes, [random = std::mt19937(seed)]() mutable { return static_cast<char>(random()); });
    return bytes;
}

QByteArray numbered(const QByteArray& pattern, int count)
{
    QByteArray text;
    for (int number = 0; number < count; ++number)
        text += QByteArray(pattern).replace('#', QByteArray::number(number + 1));
    return text;
}

File wav(qint64 frames, qint64 channels, const QByteArray& start)
{
    const qint64 bytes = frames * channels;
    return {"a.wav",
            "RIFF" + words({36 + bytes}) + "WAVEfmt " +
                words({16, 1 | channels << 16, 12'000, 12'000 * channels, channels | 8 << 16}) + "data" +
                words({bytes}) + start.left(bytes),
            44 + bytes};
}

File noisyWav(qint64 frames, const QString& name)
{
    File file = wav(frames, 1, randomBytes(frames, static_cast<unsigned>(qHash(name, 0))));
    file.name = name;
    return file;
}

File runUp(qint64 frames)
{
    QByteArray samples;
    for (double period = 400; samples.size() < 2 * frames; period = std::max(20.0, 0.98 * period)) {
        const auto half = static_cast<qsizetype>(period / 2);
        samples += QByteArray("\x70\xF0").repeated(half) + QByteArray("\x90\x10").repeated(half);
    }
    return wav(frames, 2, samples);
}

File npy(qint64 samples, qint64 channels)
{
    const QString header =
        QString("{'descr': '|i1', 'fortran_order': True, 'shape': (%1, %2)}").arg(samples).arg(channels);
    return {"a.npy",
            "\x93NUMPY" + bytesOf<quint16>({1, 118}) + header.toLatin1().leftJustified(118) + randomBytes(5000),
            128 + samples * channels};
}

File overfullNpz()
{
    const QByteArray array = npy(5000, 1).bytes;
    QByteArray bytes = Scratch().zipped({{"a.npy", array}, {"b.npy", array}});
    return {"a.npz", bytes.replace(bytes.lastIndexOf("PK\1\2") + 24, 4, words({4 * gigabyte - 2}))};
}

File mat4(qint64 rows, qint64 columns)
{
    return {"a.mat", words({0, rows, columns, 0, 2}) + QByteArray("x\0", 2), 22 + 8 * rows * columns};
}

File nestedMat(int depth, bool isCompressed, qint64 cells)
{
    const auto matrix = [](qint64 kind, qint64 rows, const QByteArray& contents) {
        return words({14, 40 + contents.size(), 6, 8, kind, 0, 5, 8, rows, 1, 1 | 1 << 16, 'x'}) + contents;
    };
    QByteArray variable = matrix(6, 300, words({9, 2400}) + bytesOf(noise(300, 1)));
    for (int level = 0; level < depth; ++level)
        variable = matrix(1, level == 0 ? cells : 1, variable);
    if (isCompressed) {
        const QByteArray packed = qCompress(variable).mid(4);
        variable = words({15, packed.size()}) + packed;
    }
    return {"a.mat", QByteArray("MATLAB 5.0").leftJustified(124) + QByteArray("\0\1IM", 4) + variable};
}

File mat73(const std::vector<size_t>& cellArrays)
{
    const Scratch scratch;
    const std::string path = scratch.path("a.mat");
    const hid_t creation = H5Pcreate(H5P_FILE_CREATE);
    H5Pset_userblock(creation, 512);
    const hid_t file = H5Fcreate(path.c_str(), H5F_ACC_TRUNC, creation, H5P_DEFAULT);
    const auto add = [&](const std::string& name, hid_t type, hsize_t count, const void* values) {
        const hid_t space = H5Screate_simple(1, &count, nullptr);
        const hid_t dataset = H5Dcreate2(file, name.c_str(), type, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
        H5Dwrite(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, values);
        H5Dclose(dataset);
        H5Sclose(space);
        hobj_ref_t address{};
        H5Rcreate(&address, file, name.c_str(), H5R_OBJECT, -1);
        return address;
    };
    const Values values = noise(300, 1);
    const hobj_ref_t vector = add("x", H5T_NATIVE_DOUBLE, values.size(), values.data());
    const hobj_ref_t empty = add("#empty", H5T_NATIVE_DOUBLE, 0, values.data());
    for (size_t index = 0; index < cellArrays.size(); ++index) {
        std::vector cells(cellArrays[index], empty);
        cells.back() = vector;
        add("c" + std::to_string(index + 1), H5T_STD_REF_OBJ, cells.size(), cells.data());
    }
    H5Fclose(file);
    H5Pclose(creation);
    return {"a.mat", contentsOf(path)};
}

File tdms(int channels, int segments, int groups)
{
    QByteArray objects = words({channels + groups});
    const auto add = [&](const QByteArray& path, const std::vector<qint64>& layout) {
        objects += words({path.size()}) + path + words(layout);
    };
    for (int channel = 1; channel <= channels; ++channel)
        add("/'g'/'c" + QByteArray::number(channel) + '\'', {20, 1, 1, 1, 0, 0});
    for (int group = 1; group <= groups; ++group)
        add("/'g" + QByteArray::number(group) + '\'', {0xFFFF'FFFF, 0});
    const auto segment = [&](qint64 contents, const QByteArray& metadata) {
        return "TDSm" + words({contents, 4713, metadata.size() + channels, 0, metadata.size(), 0}) + metadata +
               randomBytes(channels);
    };
    return {"a.tdms", segment(14, objects) + segment(8, {}).repeated(segments - 1)};
}

File sheet(int rows, int columns)
{
    QByteArray cells;
    for (int column = 0; column < columns; ++column)
        cells += "<c><v>" + QByteArray::number(column % 7) + ".5</v></c>";
    return {"a.xlsx", workbook({("<row>" + cells + "</row>").repeated(rows)})};
}

File hollowSheet(int rows)
{
    return {"a.xlsx", workbook({QByteArray("<row><c r='XFD'><v>1</v></c></row>").repeated(rows)})};
}

File project(const QByteArray& members, qint64 size)
{
    return {"a.msproj", R"({"format": "modescope-project", "version": 1, )" + members + '}', size};
}

std::vector<File> classes(int count, qint64 frames)
{
    std::vector<File> files;
    files.reserve(static_cast<size_t>(count));
    for (int index = 0; index < count; ++index)
        files.push_back(noisyWav(frames, QString("all/class%1/a.wav").arg(index)));
    return files;
}

} // namespace modescope::test::extreme
