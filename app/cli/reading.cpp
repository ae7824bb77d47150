#include "reading.h"

#include "analysis/decomposition.h"
#include "base/units.h"
#include "io/files.h"
#include "io/open_recording.h"
#include "io/table/preamble.h"
#include "present/text.h"
#include "terminal.h"

#include <QFileInfo>

namespace modescope::cli {

namespace {

/// By its name, or as itself.
char namedCharacter(const char* flag, const std::string& text, const std::vector<std::pair<std::string, char>>& choices)
{
    std::vector<std::string> names;
    for (const auto& [name, character] : choices) {
        if (text == name || text == std::string{character})
            return character;
        names.push_back(name);
    }
    throw UsageError(translated(unknownChoice(flag, text, names)));
}

void addTableFlags(const Options& options, TableSpec& table)
{
    options.custom(
        "--separator", "NAME", Text::tr("comma, semicolon, tab, space or pipe."), [&table](const std::string& text) {
            table.separator =
                namedCharacter("--separator", text,
                               {{"comma", ','}, {"semicolon", ';'}, {"tab", '\t'}, {"space", ' '}, {"pipe", '|'}});
        });
    options.custom("--decimal", "NAME", Text::tr("The decimal mark: point or comma."),
                   [&table](const std::string& text) {
                       table.decimalMark = namedCharacter("--decimal", text, {{"point", '.'}, {"comma", ','}});
                   });
    options.count("--header-row", table.headerRow, 0, 100'000,
                  Text::tr("The line that names the columns, from 1; 0 if there is none."));
    options.count("--time-column", table.timeColumn, 0, mostChannels,
                  Text::tr("The column of time stamps, from 1; 0 to take every column as a signal."));
    options.custom("--time-unit", "UNIT", Text::tr("The unit of the time stamps: s, ms, us, ns, min, h or d."),
                   [&table](const std::string& text) {
                       if (!conversionFactor(text, "s"))
                           throw UsageError(translated(
                               unknownChoice("--time-unit", text, {"s", "ms", "us", "ns", "min", "h", "d"})));
                       table.timeUnit = text;
                   });
    options.text("--encoding", "NAME", table.encoding,
                 Text::tr("Such as windows-1252 or GB18030. By default UTF-8, or what a byte order mark says."));
}

} // namespace

void addJsonFlag(const Options& options, bool& json)
{
    options.flag("--json", json, Text::tr("Print one JSON object a line instead of text."));
}

void Reading::addTo(const Options& options, Options::Need filesNeed)
{
    options.texts("files", "FILE", files, Text::tr("Recordings."), filesNeed);
    addFlagsTo(options);
}

void Reading::addFlagsTo(const Options& options)
{
    addJsonFlag(options, json);

    const Options reading = options.under(Text::tr("READING"));
    reading.texts(
        "--channel", "NAME|NUMBER", channels,
        Text::tr("A channel's position in the list that info prints, its name, or a unique part of its name."));
    reading.number("--rate", "HZ", spec.rateHz, lowestRateHz, highestRateHz,
                   Text::tr("The sample rate. Needed if the file has none; overrides the file's own."));
    reading.text("--unit", "UNIT", spec.unit, Text::tr("The unit after scaling, such as g, m/s2 or mm/s."));
    reading.custom("--scale", "X", Text::tr("Multiply the samples by this."), [this](const std::string& text) {
        spec.scale = parseFlagNumber("--scale", text);
        if (spec.scale == 0)
            throw UsageError(Text::tr("--scale must not be 0."));
    });
    reading.custom("--sensitivity", "VALUE",
                   Text::tr("The sensor's, such as 100mV/g. It turns channels in volts into that unit."),
                   [this](const std::string& text) {
                       std::ignore = parseSensitivity(text);
                       spec.sensitivity = text;
                   });
    reading.flag("--resample", spec.resample, Text::tr("Interpolate unevenly spaced samples onto an even clock."));
    reading.count("--start", start, 0, mostSamples, Text::tr("The span's first sample, counted from 0."));
    reading.count("--samples", samples, 1, mostSamples, Text::tr("The span's length; by default it runs to the end."));

    addTableFlags(options.under(Text::tr("TABLES (GUESSED UNLESS GIVEN)")), spec.table);

    const Options measuring = options.under(Text::tr("WHERE IT WAS MEASURED"));
    measuring.number("--rpm", "RPM", conditions.shaftRpm, lowestRpm, highestRpm, Text::tr("The shaft's speed."));
    measuring.text("--tacho", "CHANNEL", tacho, Text::tr("Take the shaft's speed from this channel's pulses."));
    measuring.count("--pulses", pulses, 1, mostPulsesPerTurn, Text::tr("The tachometer's pulses in one turn."));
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

void Reading::requireOneFile() const
{
    if (files.size() > 1)
        throw UsageError(Text::tr("An output holds one recording. Name only one."));
}

void Reading::requireOneSpeed() const
{
    if (tacho.empty() == pulses.has_value())
        throw UsageError(Text::tr("--tacho and --pulses go together: the channel, and its pulses in one turn."));
    if (pulses && conditions.shaftRpm)
        throw UsageError(Text::tr("Give the speed once: by --rpm or by --tacho."));
}

Recording Reading::open(const std::string& file, const Progress& progress) const
{
    return openWithTachometer(file, progress).first;
}

std::pair<Recording, std::optional<Tachometer>>
Reading::openWithTachometer(const std::string& file, const Progress& progress, std::optional<size_t> longest) const
{
    requireOneSpeed();
    const Recording recording = openRecording(file, spec, progress.part(pulses ? 0.8 : 1.0));
    if (longest) {
        const size_t index = channel(recording);
        if (const size_t count = span(recording, index).count; count > *longest) {
            throw Error(
                Message::tr("%1: too long to analyse in one piece. Choose a span of at most %2 samples.")
                    .arg(Message::tr("%1, channel %2, %3 samples").arg(file, recording.channels[index].name, count),
                         *longest));
        }
    }
    auto opened = appliedTo(recording, progress.part(0.2));
    printNotes(opened.first.notes);
    return opened;
}

size_t Reading::channel(const Recording& recording) const
{
    if (channels.size() > 1)
        throw UsageError(Text::tr("This command uses one channel. Give --channel once."));
    return recording.findChannel(channels.empty() ? std::string() : channels.front());
}

Signals Reading::signalsOf(const std::string& file, const Progress& progress) const
{
    const Recording recording = open(file, progress.part(0.5));
    return recording.signalsOf(recording.findChannels(channels), start.value_or(0), samples, progress.part(0.5));
}

Signal Reading::signal(const std::string& file, const Progress& progress, const Recipe* decomposition,
                       std::optional<size_t> longest) const
{
    const Recording recording = openWithTachometer(file, progress.part(0.5), longest).first;
    const size_t index = channel(recording);
    const Span chosen = span(recording, index);
    if (decomposition)
        requireRoom({recording.path, recording.channels[index].name}, chosen.count, *decomposition);
    return recording.signal(index, chosen, progress.part(0.5));
}

ExitCode Reading::forEachFile(const Progress& progress,
                              const std::function<void(const std::string&, const Progress&)>& work,
                              const std::function<void(const std::string&, const QString&)>& onFailure) const
{
    ExitCode code = Success;
    for (const std::string& file : files) {
        try {
            work(file, progress.part(1.0 / static_cast<double>(files.size())));
        } catch (const UsageError&) {
            throw;
        } catch (const std::exception& failure) {
            // Only an Error names its file.
            const QString place =
                dynamic_cast<const Error*>(&failure) ? QString() : QString::fromStdString(file + ": ");
            const QString error = place + currentFailure();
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

void requireDistinct(const std::vector<std::string>& outputs)
{
    QStringList taken;
    for (const std::string& output : outputs) {
        if (output.empty())
            continue;
        const QString file = QFileInfo(QString::fromStdString(output)).absoluteFilePath();
        if (taken.contains(file))
            throw UsageError(Text::tr("%1 is named for two outputs. Give each its own file.").arg(file));
        taken += file;
    }
}

void requireOutput(const std::string& output, const std::vector<std::string>& endings,
                   const std::vector<std::string>& inputs)
{
    requireWritable(output, inputs);
    if (std::ranges::find(endings, fileEnding(output)) == endings.end())
        throw UsageError(translated(unknownEnding(output, endings)));
}

} // namespace modescope::cli
