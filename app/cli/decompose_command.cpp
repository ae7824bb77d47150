#include "commands.h"
#include "io/machine_text.h"
#include "io/write_signal.h"
#include "present/language.h"
#include "present/mode_views.h"
#include "present/tables.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"

#include <QJsonArray>

namespace modescope::cli {
namespace {

/// What --keep names.
struct Kept {
    std::vector<size_t> imfs; ///< From 0.
    bool residue = false;

    [[nodiscard]] bool isEmpty() const { return imfs.empty() && !residue; }
};

struct Arguments {
    Reading reading;
    Recipe recipe;
    HilbertSettings hilbertSettings;
    Kept kept;
    std::string output, rebuilt, hilbert, marginal;
};

Kept parseKept(const std::string& text)
{
    QStringList parts = QString::fromStdString(text).remove(' ').split(',');
    const bool residue = parts.removeAll("residue") > 0;
    return {parts.isEmpty() ? std::vector<size_t>() : parseImfs(parts.join(',').toStdString()), residue};
}

void requireOutputs(const Arguments& arguments)
{
    if (!arguments.rebuilt.empty() && arguments.kept.isEmpty())
        throw UsageError(Text::tr("--rebuilt needs the modes to sum. Name them with --keep, such as --keep 1,2."));
    requireDistinct({arguments.output, arguments.rebuilt, arguments.hilbert, arguments.marginal});
    for (const std::string* path : {&arguments.output, &arguments.rebuilt, &arguments.hilbert, &arguments.marginal}) {
        if (path->empty())
            continue;
        arguments.reading.requireOneFile();
        requireOutput(*path, path == &arguments.rebuilt ? writableEndings() : std::vector<std::string>{"csv"},
                      arguments.reading.files);
    }
}

/// Returns the reconstruction error of the kept modes, if any were named.
std::optional<double> writeRebuilt(const Decomposition& modes, const Arguments& arguments, const Progress& progress)
{
    if (arguments.kept.isEmpty())
        return std::nullopt;
    const Signal rebuilt = rebuild(modes, arguments.kept.imfs, arguments.kept.residue);
    if (!arguments.rebuilt.empty())
        printNotes(writeSignal(arguments.rebuilt, rebuilt, progress));
    return reconstructionError(modes.signal, rebuilt);
}

void writeHilbert(const Decomposition& modes, const Arguments& arguments, const Progress& progress)
{
    if (arguments.hilbert.empty() && arguments.marginal.empty())
        return;
    const InEnglish headings;
    const Figure figure = hilbertFigure(hilbertSpectrum(modes, arguments.hilbertSettings, progress));
    if (!arguments.hilbert.empty())
        writeCsv(arguments.hilbert, [&](CsvWriter& csv) { writePanel(csv, figure.panels.front()); });
    if (!arguments.marginal.empty())
        writeCsv(arguments.marginal, [&](CsvWriter& csv) { writePanel(csv, figure.panels.back()); });
}

void printModes(const Decomposition& modes, const ModeSummary& summary, std::optional<double> keptError, bool asJson)
{
    const Signal& signal = modes.signal;
    Recipe used = modes.recipe;
    used.imfs = static_cast<int>(modes.imfs.size());
    if (!asJson) {
        print(translated(signal.place()) + ": " + QString::fromStdString(describe(used, decompositionParameters())));
        printTable(modeRows(summary, signal.unit), "lrrrrrrl");
        print(modeSentence(summary));
        if (keptError)
            print(rebuiltSentence(*keptError));
        return;
    }
    QJsonArray records;
    for (size_t k = 0; k < summary.modes.size(); ++k) {
        const ModeFacts& mode = summary.modes[k];
        records += QJsonObject{{"name", k == modes.imfs.size() ? "residue" : "imf" + countText(k + 1)},
                               {"energy_share", mode.energyShare},
                               {"frequency_hz", mode.meanHz},
                               {"rms", mode.statistics.rms},
                               {"peak", mode.statistics.peak()},
                               {"kurtosis", mode.statistics.kurtosis},
                               {"correlation", mode.correlation}};
    }
    QJsonObject record = json(signal);
    record["settings"] = json(used, decompositionParameters());
    record["modes"] = records;
    record["most_telling"] = summary.mostTelling ? json(*summary.mostTelling + 1) : QJsonValue();
    record["reconstruction_error"] = summary.reconstructionError;
    record["kept_error"] = json(keptError);
    print(record);
}

ExitCode decomposeFiles(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    requireOutputs(arguments);
    const ProgressBar bar;
    return reading.forEachFile(bar.progress(), [&](const std::string& file, const Progress& progress) {
        const double writing = arguments.output.empty() ? 0.0 : 0.15;
        const Decomposition modes = decompose(reading.signal(file, progress.part(0.05), &arguments.recipe),
                                              arguments.recipe, progress.part(0.89 - writing));
        const std::optional<double> keptError = writeRebuilt(modes, arguments, progress.part(0.02));
        if (!arguments.output.empty())
            writeCsv(arguments.output, [&](CsvWriter& csv) { writeModes(csv, modes, progress.part(writing)); });
        writeHilbert(modes, arguments, progress.part(0.02));
        printModes(modes, summarise(modes, progress.part(0.02)), keptError, reading.json);
    });
}

} // namespace

void addDecomposeCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options =
        program.command("decompose", Text::tr("Split a recording into its modes (IMFs) by EEMD, EMD, CEEMDAN or VMD."),
                        {"decompose 105.mat --channel DE --rate 12000 --samples 5000",
                         "decompose pump.wav --method emd --imfs 6 --output modes.csv",
                         "decompose pump.wav --method ceemdan --keep 1,2 --rebuilt impacts.wav"},
                        [arguments] { return decomposeFiles(*arguments); });
    arguments->reading.addTo(options);
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write the time, the modes and the residue."));
    options.settings(decompositionParameters(), arguments->recipe);

    const Options rebuilding = options.under(Text::tr("REBUILDING"));
    rebuilding.custom("--keep", "MODES", Text::tr("The modes to sum, such as 1,2 or 3-6,residue."),
                      [&kept = arguments->kept](const std::string& text) { kept = parseKept(text); });
    rebuilding.text("--rebuilt", "FILE", arguments->rebuilt, Text::tr("Write their sum as CSV, WAV, MAT or npy."));

    const Options hilbert = options.under(Text::tr("HILBERT SPECTRUM"));
    hilbert.text("--hilbert", "FILE.csv", arguments->hilbert,
                 Text::tr("Write the RMS amplitude by time (rows) and instantaneous frequency (columns)."));
    hilbert.text("--marginal", "FILE.csv", arguments->marginal,
                 Text::tr("Write the RMS amplitude by instantaneous frequency."));
    hilbert.settings(hilbertParameters(), arguments->hilbertSettings);
}

} // namespace modescope::cli
