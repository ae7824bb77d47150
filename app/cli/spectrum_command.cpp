#include "commands.h"
#include "figure_output.h"
#include "machine_flags.h"
#include "present/line_names.h"
#include "present/spectrum_axes.h"
#include "present/spectrum_figures.h"
#include "present/spectrum_tables.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "spectrum_flags.h"
#include "terminal.h"
#include "workflow/spectra.h"

#include <QJsonArray>

namespace modescope::cli {
namespace {

struct Arguments {
    Reading reading;
    MachineFlags machine;
    SpectrumSettings settings;
    std::vector<size_t> imfs;
    Recipe recipe;
    std::string output;
    FigureOutput figure;
    std::vector<std::string> overlays;

    /// The files that an output must not replace.
    [[nodiscard]] std::vector<std::string> inputs() const
    {
        std::vector<std::string> files = machine.inputsWith(reading.files);
        files.insert(files.end(), overlays.begin(), overlays.end());
        return files;
    }
};

QJsonObject record(const SpectralAnalysis& analysis, const std::vector<size_t>& imfs)
{
    QJsonArray peaks;
    for (const NamedPeak& peak : analysis.peaks) {
        QJsonObject entry{{"hz", peak.hz}, {"amplitude", peak.amplitude}, {"level", peak.level}};
        if (analysis.is(SpectrumKind::Cepstrum))
            entry["quefrency_s"] = 1 / peak.hz;
        if (analysis.speed)
            entry["order"] = peak.hz / analysis.speed->hz;
        if (peak.line)
            entry["line"] = lineName(*peak.line, analysis.machine);
        peaks += entry;
    }
    QJsonObject object = json(analysis.signal, analysis.machine, analysis.speed);
    object["settings"] = json(analysis.settings, spectrumParameters());
    object["peaks"] = peaks;
    object["amplitude_unit"] = json(analysis.unit);
    object["band_hz"] = json(analysis.band);
    if (analysis.settings.isWindowed()) {
        object["resolution_hz"] = analysis.resolutionHz;
        object["averages"] = json(analysis.averages);
    }
    if (analysis.is(SpectrumKind::Kurtogram)) {
        QJsonArray levels;
        for (const std::vector<double>& level : analysis.kurtogram->levels)
            levels += QJsonArray::fromVariantList(QVariantList(level.begin(), level.end()));
        object["kurtogram"] = levels;
    }
    QJsonArray numbers;
    for (const size_t imf : imfs)
        numbers += json(imf + 1);
    object["imfs"] = numbers;
    return object;
}

void printSpectrum(const SpectralAnalysis& analysis, const std::vector<size_t>& imfs)
{
    QStringList names;
    std::ranges::transform(imfs, std::back_inserter(names), imfName);
    print(translated(analysis.signal.place()) + (names.empty() ? "" : ", " + names.join(" + ")));
    print("  " + spectrumTitle(analysis));
    for (const QString& fact : spectrumFacts(analysis))
        print("  " + fact);
    print(QString());
    if (analysis.is(SpectrumKind::Kurtogram))
        printTable(kurtogramTable(*analysis.kurtogram), "rlr");
    else
        printTable(peakTable(analysis), "rrrl");
    print(QString());
}

void draw(const SpectralAnalysis& analysis, const Arguments& arguments, const Progress& progress)
{
    std::vector<SpectralAnalysis> overlays;
    overlays.reserve(arguments.overlays.size());
    for (const std::string& file : arguments.overlays)
        overlays.push_back(
            overlayOf(arguments.reading.signal(file, progress, nullptr, longestSpectrum), analysis, progress));
    arguments.figure.save(spectrumFigure(analysis, overlays), arguments.inputs());
}

ExitCode analyseFiles(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    requireEffect(arguments.settings);
    if (!arguments.output.empty()) {
        reading.requireOneFile();
        requireOutput(arguments.output, {"csv"}, arguments.inputs());
    }
    if (!arguments.overlays.empty() && (!arguments.figure.isWanted() || !arguments.imfs.empty()))
        throw UsageError(Text::tr("--overlay draws into --figure, and not under an IMF's spectrum."));
    arguments.figure.require(reading.files);
    requireDistinct({arguments.output, arguments.figure.pattern()});
    const Machine machine = arguments.machine.machine();
    const ProgressBar bar;
    return reading.forEachFile(bar.progress(), [&](const std::string& file, const Progress& progress) {
        const Signal signal = reading.signal(file, progress.part(0.2), nullptr, longestSpectrum);
        const double writing = arguments.output.empty() ? 0.0 : 0.3;
        const Progress work = progress.part(0.8 - writing);
        const SpectralAnalysis analysis =
            arguments.imfs.empty() ? spectrumOf(signal, machine, arguments.settings, work)
                                   : spectrumOfImfs(decompose(signal, arguments.recipe, work.part(0.9)), arguments.imfs,
                                                    machine, arguments.settings, work.part(0.1));
        if (!analysis.speed && machine != Machine())
            printNote(
                Text::tr("%1 has no shaft speed, so no line is named. Give --rpm.").arg(QString::fromStdString(file)));
        if (!arguments.output.empty())
            writeCsv(arguments.output, [&](CsvWriter& csv) { writeSpectrum(csv, analysis, progress.part(writing)); });
        if (arguments.figure.isWanted())
            draw(analysis, arguments, progress.part(0));
        reading.json ? print(record(analysis, arguments.imfs)) : printSpectrum(analysis, arguments.imfs);
    });
}

} // namespace

void addSpectrumCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options =
        program.command("spectrum", Text::tr("List the peaks of a spectrum, an envelope spectrum or a cepstrum."),
                        {"spectrum pump.wav --unit g --quantity velocity --measure rms --rpm 1480 --vanes 7",
                         "spectrum 105.mat --channel DE --rate 12000 --kind envelope --bearing 6205",
                         "spectrum motor.csv --kind squared-envelope --band 2000:4000 --output envelope.csv",
                         "spectrum motor.csv --kind envelope --imf 1,2"},
                        [arguments] { return analyseFiles(*arguments); });
    arguments->reading.addTo(options);
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write every line of the spectrum."));
    arguments->figure.addTo(options, "--figure", Text::tr("Draw it, with the machine's lines."));
    options.texts("--overlay", "FILE", arguments->overlays,
                  Text::tr("Draw this recording too, read with the same flags. May be repeated."));
    arguments->machine.addTo(options);
    addSpectrumFlags(options, arguments->settings, true);
    addImfFlags(options, arguments->imfs, arguments->recipe);
}

} // namespace modescope::cli
