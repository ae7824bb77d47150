// From a file's name to the samples of all its channels. Python writes the files.
#include "benchmarks/python.h"
#include "io/open_recording.h"

#include <ranges>

namespace modescope::bench {
namespace {

const Sizes rows{{12'000, 120'000, 1'200'000}, "rows"};

/// peers.py has a write_<kind> and a read_<kind>.
Case reader(const QString& kind, const QString& work, const QString& peer, double floor = 1, const Sizes& sizes = rows,
            size_t mostRead = mostChannels)
{
    const auto fileOf = [kind](size_t size) {
        return madeOnce(QString("read-%1.%2").arg(size).arg(kind), [&](const QString& path) {
            askPython({"write_" + kind, recordingOf(Shape::Machine, size, "npy"), path});
        });
    };
    const auto ours = [=](size_t size) {
        return processorTimed([size, mostRead, path = fileOf(size).toStdString()] {
            const Recording recording = openRecording(path);
            for (const Channel& channel : recording.channels | std::views::take(mostRead)) {
                if (channel.samples != size || channel.read({0, size}, {}).size() != size)
                    throw std::runtime_error("samples are missing");
            }
        });
    };
    const auto theirs = [=](size_t size) { return pythonJob({"read_" + kind, fileOf(size)}); };
    return {"read-" + kind + (mostRead == 1 ? "-one" : ""), work, sizes, ours, {peer, theirs, floor}};
}

const Sizes fewRows{{1200, 12'000, 120'000}, "rows"};

const Cases cases{
    reader("txt", "One column, 18 digits", "`loadtxt`, `read_csv`", 2),
    reader("csv", "Time and 3 channels, 6 decimals", "`loadtxt`, `read_csv`", 2),
    reader("wav", "3 channels, 16 bits", "`wavfile.read`, soundfile"),
    reader("wav", "One of those channels, as an analysis reads it", "`wavfile.read`, soundfile", 1, rows, 1),
    reader("mono", "WAV, one channel, 24 bits", "`wavfile.read`, soundfile"),
    reader("flac", "3 channels, 24 bits", "soundfile"),
    reader("mat", "MAT 5, 3 variables", "`loadmat`"),
    reader("matz", "The same, compressed", "`loadmat`"),
    reader("mat73", "MAT 7.3, compressed", "h5py"),
    reader("npy", "One channel", "`numpy.load`"),
    reader("npz", "3 arrays, compressed", "`numpy.load`"),
    reader("tdms", "3 channels in 10 segments", "npTDMS"),
    reader("uff", "One dataset 58, as text", "pyuff", 2, fewRows),
    reader("lvm", "3 channels", "lvm_read", 2, fewRows),
    reader("xlsx", "Time and 3 channels", "`read_excel`", 1, {{300, 3000, 30'000}, "rows"}),
};

} // namespace
} // namespace modescope::bench
