#include "io/write_signal.h"

#include "base/error.h"
#include "dsp/statistics.h"
#include "io/csv_writer.h"
#include "io/files.h"

#include <matio.h>
#include <sndfile.hh>

#include <QTemporaryFile>
#include <QtEndian>

#include <algorithm>
#include <array>
#include <cmath>

namespace modescope {
namespace {

struct Output {
    const std::string& path;
    const Signal& signal;
    const Progress& progress;
    QFileDevice& file;
    std::vector<Message>& notes;

    void forEachPiece(const std::function<void(const Samples&, size_t start)>& write) const
    {
        constexpr size_t pieceSamples = 65'536;
        const size_t size = signal.samples.size();
        for (size_t start = 0; start < size; start += pieceSamples) {
            const Samples piece = signal.samples.slice({start, std::min(pieceSamples, size - start)});
            write(piece, start);
            progress.advance(static_cast<double>(piece.size()) / static_cast<double>(size));
        }
    }

    [[noreturn]] void fail() const
    {
        throw Error(Message::tr("%1 cannot be written. Free some space there and in the temporary folder.").arg(path));
    }
};

void writeTable(const Output& output)
{
    const Signal& signal = output.signal;
    CsvWriter csv(output.file);
    csv.add("Time [s]");
    csv.add(signal.origin.channel + (signal.unit.empty() ? "" : " [" + signal.unit + ']'));
    csv.endRow();
    output.forEachPiece([&](const Samples& piece, size_t start) {
        for (size_t i = 0; i < piece.size(); ++i) {
            csv.add(static_cast<double>(signal.origin.start + start + i) / signal.rateHz);
            csv.add(piece[i]);
            csv.endRow();
        }
    });
}

void writeWav(const Output& output)
{
    const Signal& signal = output.signal;
    const double wholeHz = std::round(signal.rateHz);
    if (std::abs(wholeHz - signal.rateHz) > 1e-4 * signal.rateHz || wholeHz > 1e9) {
        throw Error(
            Message::tr("%1: WAV holds only a whole number of hertz, and this signal has %2 Hz. Save it as CSV or MAT.")
                .arg(output.path, signal.rateHz));
    }
    if (const double peak = statisticsOf(signal.samples).peak(); peak > 1e38 || (peak > 0 && peak < 1e-30))
        throw Error(
            Message::tr("%1: WAV cannot hold values of the size %2. Save it as CSV or MAT.").arg(output.path, peak));
    if (wholeHz != signal.rateHz)
        output.notes.push_back(
            Message::tr("%1: the rate of %2 Hz was rounded to %3 Hz.").arg(output.path, signal.rateHz, wholeHz));

    // Floats keep the true amplitudes, which integers would have to be scaled from.
    SndfileHandle wav(output.file.handle(), false, SFM_WRITE, SF_FORMAT_WAV | SF_FORMAT_FLOAT, 1,
                      static_cast<int>(wholeHz));
    wav.setString(SF_STR_TITLE, signal.origin.channel.c_str());
    wav.setString(SF_STR_COMMENT, (wavUnitPrefix.data() + signal.unit).c_str());
    if (!signal.conditions.date.empty())
        wav.setString(SF_STR_DATE, signal.conditions.date.c_str());
    output.forEachPiece([&](const Samples& piece, size_t) {
        if (wav.write(piece.data(), std::ssize(piece)) != std::ssize(piece))
            output.fail();
    });
}

void writeMatVariables(const Output& output, const QString& path)
{
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> mat(
        Mat_CreateVer(qUtf8Printable(path), "MATLAB 5.0 MAT-file, written by Modescope", MAT_FT_MAT5), Mat_Close);
    const auto put = [&](const char* name, matio_classes kind, matio_types type, std::array<size_t, 2> shape,
                         const void* data) {
        const std::unique_ptr<matvar_t, decltype(&Mat_VarFree)> variable(
            Mat_VarCreate(name, kind, type, 2, shape.data(), const_cast<void*>(data), MAT_F_DONT_COPY_DATA),
            Mat_VarFree);
        if (!mat || !variable || Mat_VarWrite(mat.get(), variable.get(), MAT_COMPRESSION_NONE) != 0)
            output.fail();
    };
    const auto putText = [&](const char* name, const std::string& utf8) {
        if (const std::u16string text = QString::fromStdString(utf8).toStdU16String(); !text.empty())
            put(name, MAT_C_CHAR, MAT_T_UTF16, {1, text.size()}, text.data());
    };
    const Signal& signal = output.signal;
    put("fs", MAT_C_DOUBLE, MAT_T_DOUBLE, {1, 1}, &signal.rateHz);
    if (const auto rpm = signal.conditions.shaftRpm)
        put("rpm", MAT_C_DOUBLE, MAT_T_DOUBLE, {1, 1}, &*rpm);
    putText("name", signal.origin.channel);
    putText("unit", signal.unit);
    putText("date", signal.conditions.date);
    put("signal", MAT_C_DOUBLE, MAT_T_DOUBLE, {signal.samples.size(), 1}, signal.samples.data());
}

void writeMat(const Output& output)
{
    // matio writes only to a name, and does not notice a full disk.
    QTemporaryFile scratch;
    if (!scratch.open())
        output.fail();
    writeMatVariables(output, scratch.fileName());
    const Samples& samples = output.signal.samples;
    const qint64 bytes = std::ssize(samples) * qint64{sizeof(double)};
    const QByteArray lastSample(reinterpret_cast<const char*>(samples.end() - 1), sizeof(double));
    if (scratch.size() < bytes + 128 || !scratch.seek(scratch.size() - lastSample.size()) ||
        scratch.readAll() != lastSample || !scratch.seek(0))
        output.fail();
    while (!scratch.atEnd()) {
        const QByteArray piece = scratch.read(1 << 20);
        if (piece.isEmpty())
            output.fail();
        output.file.write(piece);
        output.progress.advance(static_cast<double>(piece.size()) / static_cast<double>(scratch.size()));
    }
}

void writeNpy(const Output& output)
{
    const Signal& signal = output.signal;
    const QByteArray header = "{'descr': '<f8', 'fortran_order': False, 'shape': (" +
                              QByteArray::number(qulonglong{signal.samples.size()}) + ",), }";
    // Version 1.0, and a header that ends on a multiple of 64 bytes.
    output.file.write(QByteArray("\x93NUMPY\x01\x00\x76\x00", 10) + header.leftJustified(0x76 - 1, ' ') + '\n');
    output.forEachPiece([&](const Samples& piece, size_t) {
        QByteArray bytes(std::ssize(piece) * qsizetype{sizeof(double)}, Qt::Uninitialized);
        qToLittleEndian<double>(piece.data(), std::ssize(piece), bytes.data());
        output.file.write(bytes);
    });
    output.notes.push_back(
        Message::tr("%1 holds only the samples. Their rate is %2 Hz.").arg(output.path, signal.rateHz));
}

struct Writer {
    const char* ending;
    void (*write)(const Output&);
};
constexpr std::array writers{Writer{"csv", writeTable}, Writer{"wav", writeWav}, Writer{"mat", writeMat},
                             Writer{"npy", writeNpy}};

} // namespace

std::vector<std::string> writableEndings()
{
    std::vector<std::string> endings;
    endings.reserve(writers.size());
    for (const Writer& writer : writers)
        endings.emplace_back(writer.ending);
    return endings;
}

void requireFormatHolds(const std::string& path, size_t samples)
{
    constexpr size_t mostSamplesInVersion5 = 260'000'000;
    if (fileEnding(path) == "mat" && samples > mostSamplesInVersion5) {
        throw Error(Message::tr("%1: a MAT variable holds at most %2 samples. Save it as WAV or npy.")
                        .arg(path, mostSamplesInVersion5));
    }
}

std::vector<Message> writeSignal(const std::string& path, const Signal& signal, const Progress& progress)
{
    requireFormatHolds(path, signal.samples.size());
    const std::string ending = fileEnding(path);
    for (const Writer& writer : writers) {
        if (ending != writer.ending)
            continue;
        std::vector<Message> notes;
        writeAtomically(path, [&](QFileDevice& file) { writer.write({path, signal, progress, file, notes}); });
        return notes;
    }
    throw Error(unknownEnding(path, writableEndings()));
}

} // namespace modescope
