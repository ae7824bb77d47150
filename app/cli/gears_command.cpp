#include "analysis/decomposition.h"
#include "commands.h"
#include "io/record_table.h"
#include "machine_flags.h"
#include "present/gear_views.h"
#include "present/language.h"
#include "present/tables.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"

#include <QJsonArray>

namespace modescope::cli {
namespace {

struct Arguments {
    Reading reading;
    MachineFlags machine;
    GearSettings settings;
    std::string output, orders, average;
    std::optional<size_t> shaft;
};

template <typename Values>
QJsonValue valueOf(const std::optional<Values>& values, double Values::* member)
{
    return values ? (*values).*member : QJsonValue();
}

QJsonObject recordOf(const Gear& gear, double shaftHz)
{
    return {{"stage", json(gear.stage + 1)},
            {"teeth", gear.teeth},
            {"mesh_hz", gear.teeth * shaftHz},
            {"mesh_peak", valueOf(gear.indicators, &GearIndicators::meshAmplitude)},
            {"fm0", valueOf(gear.indicators, &GearIndicators::fm0)},
            {"sideband_ratio", valueOf(gear.indicators, &GearIndicators::sidebandRatio)}};
}

QJsonObject recordOf(const GearAnalysis& analysis, const GearSettings& settings)
{
    QJsonArray shafts;
    for (const ShaftAnalysis& shaft : analysis.shafts) {
        QJsonArray gears;
        for (const Gear& gear : shaft.gears)
            gears += recordOf(gear, shaft.hz);
        shafts += QJsonObject{{"shaft", shafts.size() + 1},
                              {"hz", shaft.hz},
                              {"turns", json(shaft.turns)},
                              {"average_rms", valueOf(shaft.average, &ShaftAverage::rms)},
                              {"residual_rms", valueOf(shaft.average, &ShaftAverage::residualRms)},
                              {"residual_kurtosis", valueOf(shaft.average, &ShaftAverage::residualKurtosis)},
                              {"fm4", valueOf(shaft.average, &ShaftAverage::fm4)},
                              {"gears", gears}};
    }
    QJsonObject record = json(analysis.signal);
    record["settings"] = json(settings, gearParameters());
    record["shaft_hz"] = analysis.tachometer.meanHz();
    record["slowest_hz"] = analysis.tachometer.slowestHz();
    record["fastest_hz"] = analysis.tachometer.fastestHz();
    record["shafts"] = shafts;
    record["notes"] = QJsonArray::fromStringList(allTranslated(analysis.notes));
    return record;
}

/// A row for each gear, with the values of its shaft and its file; or for the shaft, if it has none.
QList<QJsonObject> flattened(const QJsonObject& record, const QStringList& lists = {"shafts", "gears"})
{
    const QJsonArray parts = lists.isEmpty() ? QJsonArray() : record[lists.front()].toArray();
    if (parts.isEmpty())
        return {record};
    QList<QJsonObject> rows;
    for (const auto& part : parts) {
        QJsonObject row = part.toObject();
        for (const QString& key : record.keys())
            row.insert(key, record[key]);
        rows += flattened(row, lists.mid(1));
    }
    return rows;
}

void printText(const GearAnalysis& analysis)
{
    print(translated(analysis.signal.place()) + ": " + speedSentence(analysis.tachometer));
    printTable(shaftRows(analysis), "rrrrrrr");
    if (!analysis.machine.stages.empty())
        printTable(gearRows(analysis), "rrrrrrr");
    printNotes(analysis.notes);
}

void writeCurves(const GearAnalysis& analysis, const Arguments& arguments)
{
    const InEnglish headings;
    if (!arguments.average.empty()) {
        const size_t shaft = arguments.shaft.value_or(1);
        const Figure figure = averageFigure(analysis, shaft - 1);
        if (figure.panels.empty()) {
            throw Error(Message::tr("%1: shaft %2 makes too few turns for an average. Choose a longer span.")
                            .arg(analysis.signal.place(), shaft));
        }
        Panel both = figure.panels[0];
        both.traces.push_back(figure.panels[1].traces.front());
        writeCsv(arguments.average, [&](CsvWriter& csv) { writePanel(csv, both); });
    }
    if (!arguments.orders.empty())
        writeCsv(arguments.orders, [&](CsvWriter& csv) { writePanel(csv, orderFigure(analysis).panels.back()); });
}

void requireUsable(const Arguments& arguments, const Machine& machine)
{
    const Reading& reading = arguments.reading;
    if (reading.tacho.empty())
        throw UsageError(Text::tr("Following a shaft's angle takes its pulses. Give --tacho CHANNEL and --pulses N."));
    if (arguments.shaft > machine.shafts())
        throw UsageError(Text::tr("There is no shaft %1. Give its stages with --gears.").arg(*arguments.shaft));
    if (!arguments.orders.empty() || !arguments.average.empty())
        reading.requireOneFile();
    const std::vector<std::string> inputs = arguments.machine.inputsWith(reading.files);
    const std::vector outputs{arguments.output, arguments.orders, arguments.average};
    requireDistinct(outputs);
    for (const std::string& output : outputs) {
        if (!output.empty())
            requireOutput(output, {"csv"}, inputs);
    }
}

ExitCode analyse(const Arguments& arguments)
{
    const Reading& reading = arguments.reading;
    const Machine machine = arguments.machine.machine();
    requireUsable(arguments, machine);
    QList<QJsonObject> rows;
    const auto analyseFile = [&](const std::string& file, const Progress& progress) {
        const auto [recording, tachometer] = reading.openWithTachometer(file, progress.part(0.2), longestDecomposition);
        const size_t channel = reading.channel(recording);
        const Signal signal = recording.signal(channel, reading.span(recording, channel), progress.part(0.1));
        const GearAnalysis analysis =
            analyseGears(signal, *tachometer, machine, arguments.settings, progress.part(0.7));
        writeCurves(analysis, arguments);
        const QJsonObject record = recordOf(analysis, arguments.settings);
        rows += flattened(record);
        reading.json ? print(record) : printText(analysis);
    };
    const ProgressBar bar;
    const ExitCode code = reading.forEachFile(bar.progress(), analyseFile, [&](const auto& file, const QString& error) {
        rows += QJsonObject{{"file", json(file)}, {"error", error}};
    });
    if (!arguments.output.empty()) {
        writeRecords(arguments.output, rows,
                     {"file", "channel", "unit", "shaft", "hz", "turns", "average_rms", "residual_rms",
                      "residual_kurtosis", "fm4", "stage", "teeth", "mesh_hz", "mesh_peak", "fm0", "sideband_ratio",
                      "error"});
    }
    return code;
}

} // namespace

void addGearsCommand(const Options& program)
{
    const auto arguments = std::make_shared<Arguments>();
    const Options options = program.command(
        "gears", Text::tr("Track orders by a tachometer, average each shaft's turns, and measure its gears."),
        {"gears box.wav --channel 1 --tacho 3 --pulses 10 --gears 32:96,48:80",
         "gears box.wav --channel 1 --tacho 3 --pulses 10 --gears 32:96 --shaft 2 --average turn.csv"},
        [arguments] { return analyse(*arguments); });
    arguments->reading.addTo(options);
    arguments->machine.addTo(options);
    options.text("--output", "FILE.csv", arguments->output, Text::tr("Write a row for each gear of each file."));
    options.text("--orders", "FILE.csv", arguments->orders, Text::tr("Write the order spectrum."));
    options.text("--average", "FILE.csv", arguments->average,
                 Text::tr("Write a shaft's synchronous average and its residual."));
    options.count("--shaft", arguments->shaft, 1, mostGearStages + 1,
                  Text::tr("The shaft for --average. By default 1, the tachometer's."));
    options.settings(gearParameters(), arguments->settings);
}

} // namespace modescope::cli
