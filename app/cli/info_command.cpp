#include "commands.h"
#include "present/text.h"
#include "reading.h"
#include "records.h"
#include "terminal.h"
#include "workflow/survey.h"

#include <QJsonArray>

#include <numeric>

namespace modescope::cli {
namespace {

QJsonArray texts(const std::vector<Message>& messages)
{
    return QJsonArray::fromStringList(allTranslated(messages));
}

void printJson(const Recording& recording, const std::vector<ChannelSpan>& spans,
               const std::vector<ChannelSurvey>& surveys)
{
    QJsonArray channels;
    for (size_t index = 0; index < spans.size(); ++index) {
        const Channel& channel = recording.channels[spans[index].channel];
        const ChannelSurvey& survey = surveys[index];
        channels += QJsonObject{{"name", json(channel.name)},
                                {"samples", json(spans[index].span.count)},
                                {"rate_hz", json(channel.rateHz)},
                                {"unit", json(channel.unit)},
                                {"rms", survey.rms},
                                {"mean", survey.mean},
                                {"minimum", survey.minimum},
                                {"maximum", survey.maximum},
                                {"warnings", texts(survey.warnings)}};
    }
    print(QJsonObject{{"file", json(recording.path)},
                      {"format", json(recording.format)},
                      {"rpm", json(recording.conditions.shaftRpm)},
                      {"date", json(recording.conditions.date)},
                      {"notes", texts(recording.notes)},
                      {"channels", channels}});
}

void printText(const Recording& recording, const std::vector<ChannelSpan>& spans,
               const std::vector<ChannelSurvey>& surveys)
{
    QStringList facts{QString::fromStdString(recording.format)};
    if (recording.conditions.shaftRpm)
        facts += quantityText(*recording.conditions.shaftRpm, "rpm", 6);
    if (!recording.conditions.date.empty())
        facts += QString::fromStdString(recording.conditions.date);
    print(QString::fromStdString(recording.path) + ": " + facts.join(", "));

    QList<QStringList> rows{{"#", Text::tr("Channel"), Text::tr("Samples"), Text::tr("Rate (Hz)"), Text::tr("Seconds"),
                             Text::tr("Unit"), Text::tr("RMS"), Text::tr("Minimum"), Text::tr("Maximum")}};
    for (size_t index = 0; index < spans.size(); ++index) {
        const auto& [number, span] = spans[index];
        const Channel& channel = recording.channels[number];
        rows += {countText(number + 1),
                 QString::fromStdString(channel.name),
                 countText(span.count),
                 channel.rateHz ? numberText(*channel.rateHz, 8) : "?",
                 channel.rateHz ? numberText(static_cast<double>(span.count) / *channel.rateHz, 4) : "?",
                 channel.unit.empty() ? "?" : QString::fromStdString(channel.unit),
                 numberText(surveys[index].rms, 4),
                 numberText(surveys[index].minimum, 4),
                 numberText(surveys[index].maximum, 4)};
    }
    printTable(rows, "rlrrrlrrr");
    for (const ChannelSurvey& survey : surveys)
        printNotes(survey.warnings);
}

ExitCode info(const Reading& reading)
{
    const ProgressBar bar;
    return reading.forEachFile(bar.progress(), [&](const std::string& file, const Progress& progress) {
        const Recording recording = reading.open(file, progress.part(0.5));
        std::vector<size_t> channels(recording.channels.size());
        std::iota(channels.begin(), channels.end(), 0);
        if (!reading.channels.empty())
            channels = recording.findChannels(reading.channels);
        std::vector<ChannelSpan> spans;
        spans.reserve(channels.size());
        for (const size_t channel : channels)
            spans.push_back({channel, reading.span(recording, channel)});
        (reading.json ? printJson : printText)(recording, spans, survey(recording, spans, progress.part(0.5)));
    });
}

} // namespace

void addInfoCommand(const Options& program)
{
    const auto reading = std::make_shared<Reading>();
    reading->addTo(program.command("info", Text::tr("List a recording's channels, with their rates, units and levels."),
                                   {"info pump.csv", "info *.wav --json"}, [reading] { return info(*reading); }));
}

} // namespace modescope::cli
