#include "present/descriptions.h"

#include "io/files.h"
#include "io/labelled_files.h"
#include "io/machine_text.h"
#include "io/table/preamble.h"
#include "present/text.h"

namespace modescope {

QString simulatedNotice()
{
    return Text::tr("This is a simulated machine. Its recordings and references are computed, not measured.");
}

QString conditionsText(const Conditions& conditions)
{
    QStringList parts{QString::fromStdString(conditions.machine), QString::fromStdString(conditions.point),
                      conditions.shaftRpm ? quantityText(*conditions.shaftRpm, Text::tr("rpm"), 6) : QString(),
                      QString::fromStdString(conditions.load), QString::fromStdString(conditions.date)};
    parts.removeAll(QString());
    return parts.join(Text::tr(", "));
}

QString machineText(const Machine& machine)
{
    QStringList parts;
    const auto add = [&](const QString& pattern, const std::string& text) {
        if (!text.empty())
            parts += pattern.arg(QString::fromStdString(text));
    };
    add(Text::tr("bearings %1"), bearingsText(machine.bearings));
    add(Text::tr("gears %1"), gearStagesText(machine.stages));
    add(Text::tr("vanes %1"), vanesText(machine));
    add(Text::tr("mains %1 Hz"), machine.mainsHz > 0 ? numberText(machine.mainsHz, 10).toStdString() : std::string());
    return parts.join(Text::tr(", "));
}

QString specText(const ImportSpec& spec)
{
    QStringList parts{spec.rateHz ? quantityText(*spec.rateHz, "Hz", 10) : QString(),
                      spec.scale != 1 ? Text::tr("scale %1").arg(numberText(spec.scale, 10)) : QString(),
                      QString::fromStdString(spec.unit),
                      QString::fromStdString(spec.sensitivity),
                      spec.table != TableSpec() ? Text::tr("a corrected table layout") : QString(),
                      spec.resample ? Text::tr("resampling") : QString()};
    parts.removeAll(QString());
    return parts.join(Text::tr(", "));
}

QString channelsText(const LibrarySpan& span, std::string LibraryChannel::* part)
{
    QStringList parts;
    for (const LibraryChannel& channel : span.channels)
        parts += QString::fromStdString(channel.*part);
    parts.removeDuplicates();
    return parts.join(Text::tr(", "));
}

QString fieldName(SpanField field)
{
    return QStringList{Text::tr("Machine"), Text::tr("Point"), Text::tr("Speed (rpm)"),
                       Text::tr("Load"),    Text::tr("Date"),  Text::tr("Notes")}[static_cast<int>(field)];
}

QString fieldText(SpanField field, const LibrarySpan& span)
{
    const Conditions& known = span.conditions;
    const std::array texts{known.machine, known.point, known.shaftRpm ? plainNumber(*known.shaftRpm, 6) : std::string(),
                           known.load,    known.date,  span.notes};
    return QString::fromStdString(texts[static_cast<size_t>(field)]);
}

void setField(SpanField field, const std::string& text, Conditions& conditions, std::string& notes)
{
    switch (field) {
    case SpanField::Machine: conditions.machine = text; break;
    case SpanField::Point: conditions.point = text; break;
    case SpanField::Speed: conditions.shaftRpm = speedIn(text); break;
    case SpanField::Load: conditions.load = text; break;
    case SpanField::Notes: notes = text; break;
    case SpanField::Date:
        conditions.date = isoDateIn(text);
        if (conditions.date.empty() != text.empty())
            throw Error(Message::tr("\"%1\" is no date. Write it as 2026-04-03.").arg(text));
    }
}

bool isFoundBy(const LibraryContents& library, const LibrarySpan& span, const QString& words)
{
    if (words.isEmpty())
        return true;
    const QString all =
        QStringList{QString::fromStdString(library.classes[span.classIndex].label),
                    QString::fromStdString(fileName(span.origin.file)), channelsText(span, &LibraryChannel::name),
                    conditionsText(span.conditions), QString::fromStdString(span.notes)}
            .join(' ');
    return std::ranges::all_of(words.split(' ', Qt::SkipEmptyParts),
                               [&](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
}

QString resamplingNotice(const Signal& span, double libraryRateHz)
{
    return Text::tr("%1 is stored resampled from %2 to the library's %3.")
        .arg(QString::fromStdString(fileName(span.origin.file)), frequencyText(span.rateHz, 6),
             frequencyText(libraryRateHz, 6));
}

QString librarySummary(const LibraryContents& library)
{
    if (library.spans.empty())
        return Text::tr("No references yet");
    QString summary = Text::tr("%1 in %2, %3 samples each at %4")
                          .arg(Text::tr("%n reference(s)", nullptr, static_cast<int>(library.references.size())),
                               Text::tr("%n class(es)", nullptr, static_cast<int>(library.classes.size())),
                               countText(library.segmentSamples), frequencyText(library.spans.front().rateHz, 6));
    const auto isShort = [&](const LibrarySpan& span) { return span.samples < library.segmentSamples; };
    if (const auto count = std::ranges::count_if(library.spans, isShort); count > 0)
        summary += Text::tr("; %n shorter span(s) is/are kept unused", nullptr, static_cast<int>(count));
    return summary;
}

} // namespace modescope
