#include "reading.h"

#include "io/files.h"
#include "io/open_recording.h"
#include "io/table/preamble.h"
#include "present/text.h"
#include "terminal.h"

namespace modescope::cli {

void addJsonFlag(const Options& options, bool& json)
{
    options.flag("--json", json, Text::tr("Print one JSON object a line instead of text."));
}

void Reading::addTo(const Options& options)
{
    options.texts("files", "FILE", files, Text::tr("Recordings."), Options::Required);
    addJsonFlag(options, json);

    const Options reading = options.under(Text::tr("READING"));
    reading.text(
        "--channel", "NAME|NUMBER", channel,
        Text::tr("A channel's position in the list that info prints, its name, or a unique part of its name."));
    reading.number("--rate", "HZ", spec.rateHz, lowestRateHz, highestRateHz,
                   Text::tr("The sample rate. Needed if the file has none; overrides the file's own."));
    reading.text("--unit", "UNIT", spec.unit, Text::tr("The unit after scaling, such as g, m/s2 or mm/s."));
    reading.custom("--scale", "X", Text::tr("Multiply the samples by this, as for a sensor's sensitivity."),
                   [this](const std::string& text) {
                       spec.scale = parseFlagNumber("--scale", text);
                       if (spec.scale == 0)
                           throw UsageError(Text::tr("--scale must not be 0."));
                   });
    reading.count("--start", start, 0, mostSamples, Text::tr("The span's first sample, counted from 0."));
    reading.count("--samples", samples, 1, mostSamples, Text::tr("The span's length; by default it runs to the end."));

    const Options measuring = options.under(Text::tr("WHERE IT WAS MEASURED"));
    measuring.number("--rpm", "RPM", conditions.shaftRpm, lowestRpm, highestRpm, Text::tr("The shaft's speed."));
    measuring.text("--machine", "TEXT", conditions.machine, Text::tr("The machine."));
    measuring.text("--point", "TEXT", conditions.point, Text::tr("The measuring point."));
    measuring.text("--load", "TEXT", conditions.load, Text::tr("The load."));
    measuring.custom(
        "--date", "DATE", Text::tr("The date, as 2026-04-03 or 2026-04-03T14:30."), [this](const std::string& text) {
            conditions.date = isoDateIn(text);
            if (conditions.date.empty())
                throw UsageError(
                    Text::tr("--date needs a date such as 2026-04-03, not \"%1\".").arg(QString::fromStdString(text)));
        });
}

Recording Reading::open(const std::string& file, const Progress& progress) const
{
    Recording recording = openRecording(file, spec.table, progress).calibrated(spec);
    const Conditions own = std::exchange(recording.conditions, conditions);
    if (!conditions.shaftRpm)
        recording.conditions.shaftRpm = own.shaftRpm;
    if (conditions.date.empty())
        recording.conditions.date = own.date;
    for (const Message& note : recording.notes)
        printNote(translated(note));
    return recording;
}

Span Reading::span(const Recording& recording, size_t channelIndex) const
{
    return recording.span(channelIndex, start.value_or(0), samples);
}

Signal Reading::signal(const std::string& file, const Progress& progress) const
{
    const Recording recording = open(file, progress.part(0.5));
    const size_t index = recording.findChannel(channel);
    return recording.signal(index, span(recording, index), progress.part(0.5));
}

ExitCode Reading::forEachFile(const Progress& progress,
                              const std::function<void(const std::string&, const Progress&)>& work,
                              const std::function<void(const std::string&, const QString&)>& onFailure) const
{
    ExitCode code = Success;
    for (const std::string& file : files) {
        try {
            work(file, progress.part(1.0 / static_cast<double>(files.size())));
        } catch (const std::exception&) {
            const QString error = currentFailure();
            printError(error);
            if (json)
                print(QJsonObject{{"file", QString::fromStdString(file)}, {"error", error}});
            if (onFailure)
                onFailure(file, error);
            code = Failure;
        }
    }
    return code;
}

QJsonObject json(const Signal& signal)
{
    return {{"file", json(signal.origin.file)},
            {"channel", json(signal.origin.channel)},
            {"start", json(signal.origin.start)},
            {"samples", json(signal.samples.size())},
            {"rate_hz", signal.rateHz},
            {"unit", json(signal.unit)},
            {"simulated", signal.origin.simulated}};
}

void requireCsvOutput(const std::string& output, const std::vector<std::string>& inputs)
{
    if (output.empty())
        return;
    requireWritable(output, inputs);
    if (fileEnding(output) != "csv")
        throw UsageError(Text::tr("%1: this command writes CSV. Give the output the ending .csv.")
                             .arg(QString::fromStdString(output)));
}

} // namespace modescope::cli
