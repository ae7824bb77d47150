#include "commands.h"
#include "figure_output.h"
#include "io/batch/row_json.h"
#include "io/record_table.h"
#include "machine_flags.h"
#include "present/line_names.h"
#include "present/spectrum_axes.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "spectrum_flags.h"
#include "terminal.h"
#include "workflow/faults.h"

#include <QJsonArray>

namespace modescope::cli {
namespace {

struct Arguments {
    Reading reading;
    MachineFlags machine;
    BearingSettings settings;
    std::string output;
    FigureOutput figure;
};

/// In the order of its enumeration.
constexpr std::array symptomKeys{"1x", "2x", "harmonics", "vane-pass", "twice-mains"};

QJsonObject record(const LineFamily& family, const Machine& machine)
{
    QJsonArray lines;
    for (const FoundLine& line : family.lines) {
        lines += QJsonObject{{"line", lineName(line, machine)}, {"harmonic", line.harmonic},
                             {"sideband", line.sideband},       {"hz", line.hz},
                             {"above_noise_db", line.heightDb}, {"depth", line.depth}};
    }
    return {{"part", partKeys[static_cast<size_t>(family.first().part)]},
            {"bearing", json(family.first().index + 1)},
            {"clear", family.isClear},
            {"coincides_with", family.coincidence ? lineName(*family.coincidence, machine) : QJsonValue()},
            {"slip", family.slip},
            {"band_hz", json(family.view.band)},
            {"prewhitened", family.view.isPrewhitened},
            {"resolution_hz", family.view.resolutionHz},
            {"lines", lines}};
}

QJsonObject record(const FaultReport& report)
{
    const BearingAssessment& bearings = report.bearings;
    QJsonArray evidence, symptoms;
    for (const LineFamily& family : bearings.families)
        evidence += record(family, bearings.machine);
    for (const ShaftSymptom& symptom : report.symptoms) {
        symptoms += QJsonObject{{"kind", symptomKeys[symptom.kind]},
                                {"shaft", json(symptom.shaft + 1)},
                                {"hz", symptom.hz},
                                {"amplitude", symptom.amplitude},
                                {"share", symptom.share},
                                {"text", report.words.symptoms[symptoms.size()]}};
    }
    QJsonObject object = json(bearings.signal, bearings.machine, bearings.speed);
    object["fault"] = faultJson(bearings.outcome, bearings.fault());
    object["outcome"] = outcomeKeys[bearings.outcome];
    object["verdict"] = report.words.verdict;
    object["reason"] = report.words.reason;
    object["remarks"] = QJsonArray::fromStringList(report.words.remarks);
    object["evidence"] = evidence;
    object["symptoms"] = symptoms;
    object["needs"] = QJsonObject{{"rate_hz", bearings.needs.rateHz}, {"seconds", bearings.needs.seconds}};
    return object;
}

void printReport(const FaultReport& report)
{
    const BearingAssessment& bearings = report.bearings;
    const FaultWords& words = report.words;
    print(translated(bearings.signal.place()));
    const QStringList sentences{words.verdict, words.reason, Text::tr("Speed: %1.").arg(speedText(bearings.speed))};
    for (const QString& sentence : sentences + words.remarks + words.symptoms)
        print("  " + sentence);
    print(QString());
    if (bearings.families.empty() || !bearings.families.front().isClear) {
        printTable(machineTable(bearings.machine, bearings.speed.hz), "lrr");
    } else {
        print("  " + spectrumTitle(evidenceSettings(bearings)));
        printTable(evidenceTable(bearings.families.front(), bearings), "lrrrr");
    }
    print(QString());
}

/// A file's row in the CSV, with the first line of a fault.
QJsonObject rowOf(const std::string& file, const FaultReport& report)
{
    const BearingAssessment& bearings = report.bearings;
    const FaultWords& words = report.words;
    QJsonObject row{{"file", json(file)},
                    {"fault", faultJson(bearings.outcome, bearings.fault())},
                    {"outcome", outcomeKeys[bearings.outcome]},
                    {"rpm", bearings.speed.rpm()},
                    {"remarks", (QStringList{words.reason} + words.remarks + words.symptoms).join(' ')}};
    if (bearings.fault()) {
        row["hz"] = bearings.families.front().first().hz;
        row["above_noise_db"] = bearings.families.front().first().heightDb;
    }
    return row;
}

ExitCode assessFiles(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    const Machine machine = arguments.machine.machine();
    if (machine.bearings.empty())
        throw UsageError(Text::tr("Name the bearing with --bearing, --geometry or --multiples."));
    if (!arguments.output.empty())
        requireOutput(arguments.output, {"csv"}, arguments.machine.inputsWith(reading.files));
    arguments.figure.require(reading.files);
    requireDistinct({arguments.output, arguments.figure.pattern()});

    const ProgressBar bar;
    QList<QJsonObject> rows;
    const ExitCode code = reading.forEachFile(
        bar.progress(),
        [&](const std::string& file, const Progress& progress) {
            const Signal signal = reading.signal(file, progress.part(0.1), nullptr, longestSpectrum);
            if (!signal.conditions.shaftRpm)
                throw Error(Message::tr("%1 has no shaft speed. Give --rpm, or --tacho and --pulses.").arg(file));
            const FaultReport report = findFaults(signal, machine, arguments.settings, progress.part(0.9));
            if (arguments.figure.isWanted())
                arguments.figure.save(evidenceFigure(report.bearings), arguments.machine.inputsWith(reading.files));
            reading.json ? print(record(report)) : printReport(report);
            rows += rowOf(file, report);
        },
        [&](const std::string& file, const QString& error) {
            rows += QJsonObject{{"file", json(file)}, {"outcome", "error"}, {"remarks", error}, {"error", error}};
        });
    if (!arguments.output.empty())
        writeRecords(arguments.output, rows, {"file", "fault", "outcome", "rpm", "hz", "above_noise_db", "remarks"});
    return code;
}

} // namespace

QJsonObject faultRecord(const FaultReport& report)
{
    return record(report);
}

void addFaultsCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options =
        program.command("faults", Text::tr("Look for a bearing fault from the speed and the bearing, with no library."),
                        {"faults 105.mat --channel DE --rate 12000 --rpm 1797 --bearing 6205",
                         "faults *.wav --rpm 1480 --geometry 8,0.235,1.245,0 --vanes 7 --mains 50 --output faults.csv",
                         "faults gearbox.csv --rpm 2100 --gears 32:96 --bearing 6205 --bearing 6203@2"},
                        [arguments] { return assessFiles(*arguments); });
    arguments->reading.addTo(options);
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write a row for each file."));
    arguments->figure.addTo(options, "--figure",
                            Text::tr("Draw the envelope spectrum with the lines that were found."));
    arguments->machine.addTo(options);
    addBearingFlags(options, arguments->settings);
}

} // namespace modescope::cli
