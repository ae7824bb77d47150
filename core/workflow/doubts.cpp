#include "workflow/doubts.h"

#include "io/recording.h"
#include "present/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

using Spans = std::vector<const LibrarySpan*>;

QString doubtAboutSpeed(const Conditions& ours, const Spans& spans)
{
    std::optional<double> nearest;
    for (const LibrarySpan* span : spans) {
        const auto rpm = span->conditions.shaftRpm;
        if (rpm && ours.shaftRpm && (!nearest || std::abs(*rpm - *ours.shaftRpm) < std::abs(*nearest - *ours.shaftRpm)))
            nearest = rpm;
    }
    if (!nearest || std::abs(*ours.shaftRpm - *nearest) <= 0.1 * *nearest)
        return {};
    return Text::tr("The speed of %1 is over 10 % away from the references' %2.")
        .arg(quantityText(*ours.shaftRpm, Text::tr("rpm")), quantityText(*nearest, Text::tr("rpm")));
}

QString doubtAboutLoad(const Conditions& ours, const Spans& spans)
{
    if (!std::ranges::all_of(spans, [&](auto* span) { return areKnownToDiffer(ours.load, span->conditions.load); }))
        return {};
    return Text::tr("The load is %1, but that of the references %2.")
        .arg(QString::fromStdString(ours.load), QString::fromStdString(spans.front()->conditions.load));
}

QString doubtAboutUnits(const Signals& recording, const Measure& measure, const ReferenceSet& references)
{
    for (size_t index = 0; index < measure.channels.size(); ++index) {
        const std::string& ours = recording[measure.channels[index].index].unit;
        const std::string& unit = ours.empty() ? measure.channels[index].unit : ours;
        const auto lacksUnit = [&](const LibrarySpan& span) {
            return span.channels[references.competition.measure.channels[index].index].unit.empty();
        };
        if (!unit.empty() && (ours.empty() || std::ranges::any_of(references.library.spans, lacksUnit))) {
            const std::string& common = measure.channels[index].unit.empty() ? unit : measure.channels[index].unit;
            return Text::tr("The recording or a reference has no unit. The result holds only if that is in %1.")
                .arg(QString::fromStdString(common));
        }
    }
    return {};
}

QString doubtAboutLength(Conditions ours, const Measure& measure, const Spans& spans)
{
    if (!ours.shaftRpm)
        ours.shaftRpm = spans.front()->conditions.shaftRpm;
    const double seconds = static_cast<double>(measure.segmentSamples) / measure.rateHz;
    if (!ours.shaftRpm || seconds >= 60 / *ours.slowestRpm())
        return {};
    return Text::tr("A segment lasts %1, less than one turn of the slowest shaft (%2), so it can miss a fault.")
        .arg(quantityText(seconds, "s"), quantityText(60 / *ours.slowestRpm(), "s"));
}

QString doubtAboutPlace(const Conditions& ours, const LibraryContents& library)
{
    for (const auto part : {&Conditions::machine, &Conditions::point}) {
        std::string first;
        for (const LibrarySpan& span : library.spans) {
            if ((ours.*part).empty() && areKnownToDiffer(first, span.conditions.*part))
                return Text::tr("The references come from several machines or measuring points. Name the recording's.");
            first = first.empty() ? span.conditions.*part : first;
        }
    }
    return {};
}

/// Names that a reader made up say nothing about those that a user gave.
QString doubtAboutChannels(const Signals& recording, const Measure& measure, const ReferenceSet& references,
                           const Spans& spans)
{
    static const QRegularExpression recordingNumber(R"(\s|\d{3,})"), madeUp(R"(^(ch|channel|col|column)\d+$)");
    const auto bare = [](const std::string& name) {
        return QString::fromStdString(name).remove(recordingNumber).toLower();
    };
    for (size_t index = 0; index < measure.channels.size(); ++index) {
        const Origin& ours = recording[measure.channels[index].index].origin;
        const auto theirs = [&](const LibrarySpan* span) {
            return span->channels[references.competition.measure.channels[index].index].name;
        };
        const auto differs = [&](const LibrarySpan* span) {
            const QString a = bare(ours.channel), b = bare(theirs(span));
            return a != b && madeUp.match(a).hasMatch() == madeUp.match(b).hasMatch();
        };
        if (ours.hasOtherChannels && std::ranges::all_of(spans, differs)) {
            return Text::tr("The channel is %1, but that of the references %2. Is it the same sensor?")
                .arg(QString::fromStdString(ours.channel), QString::fromStdString(theirs(spans.front())));
        }
    }
    return {};
}

QString doubtAboutSimulation(const Signal& signal, const LibraryContents& library)
{
    if (signal.origin.simulated ||
        std::ranges::none_of(library.spans, [](const LibrarySpan& span) { return span.origin.simulated; }))
        return {};
    return Text::tr("The library holds simulated references, which say nothing about a real machine.");
}

} // namespace

QStringList doubtsAbout(const Signals& recording, const Measure& measure, const ReferenceSet& references,
                        size_t classIndex)
{
    const Conditions& ours = recording.front().conditions;
    Spans spans;
    for (const LibrarySpan& span : references.library.spans) {
        if (span.classIndex == classIndex)
            spans.push_back(&span);
    }
    QStringList doubts{doubtAboutSpeed(ours, spans),
                       doubtAboutLoad(ours, spans),
                       doubtAboutUnits(recording, measure, references),
                       doubtAboutLength(ours, measure, spans),
                       doubtAboutPlace(ours, references.library),
                       doubtAboutChannels(recording, measure, references, spans),
                       doubtAboutSimulation(recording.front(), references.library)};
    doubts.removeAll(QString());
    return doubts;
}

QStringList adjustmentsFor(const Signals& recording, const Measure& measure, const ReferenceSet& references)
{
    QStringList notes;
    const auto noteResampling = [&](const QString& pattern, double fromHz) {
        if (!isSameRate(fromHz, measure.rateHz))
            notes += pattern.arg(frequencyText(fromHz, 6), frequencyText(measure.rateHz, 6));
    };
    noteResampling(Text::tr("The recording was resampled from %1 to the library's %2."), recording.front().rateHz);
    noteResampling(Text::tr("The references were resampled from %1 to the recording's %2."),
                   references.library.spans.front().rateHz);
    for (const LibrarySpan& span : references.library.spans) {
        if (span.recordedRateHz)
            noteResampling(Text::tr("Some references were resampled from %1 to %2."), *span.recordedRateHz);
    }
    const Signal& first = recording.front();
    const double excess =
        decibelsPerLevel * references.diagnoser->training().bands.levelOfSpeed(
                               references.competition.usesSpeed ? first.conditions.shaftRpm : std::nullopt);
    if (std::abs(excess) >= 0.5)
        notes += Text::tr("Its levels were corrected by %1 for its speed.").arg(quantityText(-excess, "dB", 2));
    if (const size_t rest = first.samples.size() % measure.segmentAt(first.rateHz); 50 * rest > first.samples.size())
        notes += Text::tr("The last %1 fill no segment and were not used.")
                     .arg(quantityText(static_cast<double>(rest) / first.rateHz, "s", 2));

    QStringList pairs;
    const LibrarySpan& theirs = references.library.leanestSpan();
    for (size_t index = 0; index < measure.channels.size(); ++index) {
        const Signal& ours = recording[measure.channels[index].index];
        const std::string& unit = measure.channels[index].unit;
        if (!ours.unit.empty() && !unit.empty() && ours.unit != unit)
            notes += Text::tr("The recording was converted from %1 to %2.")
                         .arg(QString::fromStdString(ours.unit), QString::fromStdString(unit));
        pairs += Text::tr("%1 with %2")
                     .arg(QString::fromStdString(ours.origin.channel),
                          QString::fromStdString(
                              theirs.channels[references.competition.measure.channels[index].index].name));
    }
    if (recording.size() > 1 || theirs.channels.size() > 1)
        notes += Text::tr("Channels compared: %1.").arg(pairs.join(Text::tr("; ")));
    if (references.leftOut > 0)
        notes += Text::tr("%n reference(s) of other machines or measuring points did not compete.", nullptr,
                          static_cast<int>(references.leftOut));
    notes.removeDuplicates();
    return notes;
}

} // namespace modescope
