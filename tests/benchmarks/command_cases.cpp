// Whole commands, start-up included. Each runs on one thread in an empty folder.
#include "benchmarks/python.h"
#include "support/command_line.h"

#include <QDirIterator>

namespace modescope::bench {
namespace {

/// Short, so that hundreds of references do not take minutes to prepare.
constexpr size_t segment = 1000;

void perform(const test::Scratch& folder, const QString& command)
{
    const test::Run run = test::runIn(folder, command + " --threads 1");
    if (run.code != 0)
        throw std::runtime_error(run.errors.toStdString());
}

QString quoted(const QString& path)
{
    return '"' + path + '"';
}

QString filesIn(const QString& folder)
{
    QStringList files;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
        files += quoted(file.next());
    files.sort();
    return files.join(' ');
}

/// Replaces each of these words by an input of the case's size.
QString withInputs(const QString& command, size_t size)
{
    const std::vector<std::pair<QString, std::function<QString()>>> inputs{
        {"WAV", [&] { return quoted(recordingOf(Shape::Machine, size, "wav")); }},
        {"CSV", [&] { return quoted(recordingOf(Shape::Machine, size, "csv")); }},
        {"BURSTS", [&] { return quoted(recordingOf(Shape::Bursts, size, "wav")); }},
        {"QUANTISED", [&] { return quoted(recordingOf(Shape::Quantised, size, "wav")); }},
        {"TACHO", [&] { return quoted(recordingWithTachometer(size)); }},
        {"UNEVEN", [&] { return quoted(unevenRecording(size)); }},
        {"FOLDER", [&] { return quoted(labelledFolder(size, segment)); }},
        {"FILES", [&] { return filesIn(labelledFolder(size, segment)); }},
        {"LIBRARY", [&] { return quoted(libraryOf(size)); }},
        {"CWRU", [] { return quoted(cwruFolder()); }},
        // These two are the same at any size.
        {"SEGMENT", [] { return quoted(recordingOf(Shape::Machine, segment, "wav")); }},
        {"FIVE", [] { return quoted(libraryOf(5)); }},
    };
    QStringList words = command.split(' ');
    for (const auto& [word, input] : inputs) {
        for (QString& found : words)
            found = found == word ? input() : found;
    }
    return words.join(' ');
}

/// `before` runs first each time, and is not timed. The word COPY stands for a fresh copy of LIBRARY.
Case command(const QString& name, const QString& words, const Sizes& sizes, const QStringList& before = {},
             const Peer& peer = {})
{
    const auto prepare = [=](size_t size) -> Job {
        return [=, line = withInputs(words, size)] {
            const test::Scratch folder;
            if (words.contains("COPY"))
                QFile::copy(libraryOf(size), QString::fromStdString(folder.path("COPY")));
            for (const QString& step : before)
                perform(folder, withInputs(step, size));
            return processorTimed([&] { perform(folder, line); })();
        };
    };
    return {name, '`' + words + '`', sizes, prepare, peer};
}

const Sizes segments{{1009, 5000, 50'000}};
const Sizes records{{12'007, 120'000, 1'200'000}};
const Sizes shortRecords{{1009, 10'000, 100'000}};
const Sizes files{{10, 30, 300}, "files"};
const Sizes manyFiles{{30, 300, 3000}, "files"};
const Sizes references{{10, 50, 500}, "references"};
const QStringList project{"project create a.msproj", "project add a.msproj FILES"};

const Cases cases{
    command("cwru", "evaluate CWRU --protocol paper --methods sd", {{240}, "segments"}, {},
            {"libeemd, only decomposing", [](size_t) { return pythonJob({"cwru", cwruFolder()}); }, 12}),
    command("info", "info CSV", records),
    command("info-files", "info FILES", files),
    command("convert-csv", "convert WAV --output a.csv", records),
    command("convert-wav", "convert CSV --output a.wav", records),
    command("convert-mat", "convert WAV --output a.mat", records),
    command("convert-uneven", "convert UNEVEN --resample --output a.npy", records),
    command("decompose", "decompose WAV --output a.csv", segments),
    command("decompose-faint", "decompose WAV --noise 0.01", segments),
    command("decompose-s-number", "decompose QUANTISED --method emd --stop-rule s-number", segments),
    command("decompose-cauchy", "decompose BURSTS --stop-rule cauchy", segments),
    command("decompose-ceemdan", "decompose BURSTS --method ceemdan --trials 20", segments),
    command("decompose-vmd", "decompose WAV --method vmd --keep 1,2 --rebuilt a.wav", segments),
    command("decompose-hilbert", "decompose WAV --method emd --hilbert a.csv --marginal b.csv", shortRecords),
    command("spectrum-csv", "spectrum WAV --quantity velocity --rpm 1485 --output a.csv", records),
    command("spectrum-figure", "spectrum QUANTISED --kind density --figure a.png", records),
    command("spectrum-envelope", "spectrum WAV --kind squared-envelope --prewhiten --rpm 1485 --bearing 6205", records),
    command("spectrum-imf", "spectrum WAV --kind envelope --imf 1,2 --band all", segments),
    command("spectrum-cepstrum", "spectrum BURSTS --kind cepstrum", records),
    command("spectrum-map", "spectrum WAV --kind spectrogram --figure a.pdf", records),
    command("spectrum-kurtogram", "spectrum BURSTS --kind kurtogram", records),
    command("faults", "faults WAV --rpm 1485 --bearing 6205 --gears 23:46", records),
    command("levels", "levels WAV --rpm 1485 --zones group2-rigid", records),
    command("gears", "gears TACHO --channel x --tacho tacho --pulses 1 --gears 23:46 --orders a.csv", records),
    command("diagnose", "diagnose WAV --library FIVE --compare", shortRecords),
    command("diagnose-files", "diagnose FILES --library FIVE --output a.csv", files),
    command("diagnose-references", "diagnose SEGMENT --library LIBRARY --compare", references),
    command("diagnose-figures", "diagnose SEGMENT --library LIBRARY --figures a.png", references),
    command("evaluate", "evaluate FOLDER --segment 1000 --leave-out each", files),
    command("library-add", "library add a.mslib WAV --label a --segment 1000", shortRecords),
    command("library-add-folder", "library add-folder a.mslib FOLDER --segment 1000", files),
    command("library-list", "library list LIBRARY", references),
    command("library-relabel", "library relabel COPY --label inner --to race", references),
    command("library-annotate", "library annotate COPY --label inner --notes worn", references),
    command("library-disable", "library disable COPY --label inner", references),
    command("library-remove", "library remove COPY --label inner", references),
    command("library-resegment", "library resegment COPY --segment 500", references),
    command("library-check", "library check LIBRARY", references),
    command("library-map", "library map LIBRARY SEGMENT --figure a.png", references),
    command("library-merge", "library merge a.mslib LIBRARY", references, {"library create a.mslib"}),
    command("library-export", "library export LIBRARY --output a.mslib", references),
    command("project-add", "project add a.msproj FILES", files, {project.front()}),
    command("project-check", "project check a.msproj", files, project),
    command("figure-png", "figure WAV --kind signal --output a.png", records),
    command("figure-svg", "figure BURSTS --kind modes --output a.svg", segments),
    command("report-pdf", "report WAV --rpm 1485 --bearing 6205 --output a.pdf", records),
    command("report-html", "report WAV --library FIVE --output a.html", shortRecords),
    command("report-summary", "report FOLDER --trend --output a.pdf", manyFiles),
    command("batch", "batch FOLDER --rpm 1485 --bearing 6205 --output a.jsonl", manyFiles),
    command("trend", "trend FOLDER --figures a.svg", manyFiles),
    command("example", "example", {{1}, "machine"}),
};

} // namespace

QString libraryOf(size_t count)
{
    return madeOnce(QString("%1.mslib").arg(count), [&](const QString& path) {
        const QString folder = labelledFolder(count, segment);
        perform(scratch(),
                QString("library add-folder %1 %2 --segment %3").arg(quoted(path), quoted(folder)).arg(segment));
        perform(scratch(), QString("diagnose %1 --library %2 --compare")
                               .arg(quoted(recordingOf(Shape::Machine, segment, "wav")), quoted(path)));
    });
}

} // namespace modescope::bench
