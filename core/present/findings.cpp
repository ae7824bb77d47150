#include "present/findings.h"

#include "present/text.h"

#include <algorithm>

namespace modescope {
namespace {

QString listed(QStringList items)
{
    const QString last = items.takeLast();
    return items.isEmpty() ? last : Text::tr("%1 and %2").arg(items.join(Text::tr(", ")), last);
}

QString reasonFor(const Diagnosis& diagnosis, const QString& runnerUp)
{
    QString reason = Text::tr("Its mean distance is %1, against %2 for %3.")
                         .arg(distanceText(diagnosis.ranking[0].meanDistance),
                              distanceText(diagnosis.ranking[1].meanDistance), runnerUp);
    QStringList imfs;
    for (const size_t index : diagnosis.decisiveImfs())
        imfs += imfName(index);
    if (!imfs.isEmpty())
        reason += ' ' + Text::tr("Most of the difference lies in %1.").arg(listed(imfs));
    return reason;
}

} // namespace

Findings findingsOf(const Diagnosis& diagnosis, const std::vector<LibraryClass>& classes)
{
    const auto label = [&](size_t rank) {
        return QString::fromStdString(classes[diagnosis.ranking[rank].classIndex].label);
    };
    const size_t votes = diagnosis.verdict().votes;
    const size_t segments = diagnosis.segments.size();
    Findings findings;
    if (diagnosis.ranking.size() == 1) {
        findings.verdict = Text::tr("Only %1 to compare with").arg(label(0));
        findings.reason = Text::tr("Its mean distance is %1.").arg(distanceText(diagnosis.verdict().meanDistance));
        findings.cautions += Text::tr("With one class in the library, every recording is nearest to it. "
                                      "Add an example of another condition.");
    } else {
        findings.verdict = Text::tr("Most like %1: %2 of %n segment(s)", nullptr, static_cast<int>(segments))
                               .arg(label(0), countText(votes));
        findings.reason = reasonFor(diagnosis, label(1));
        if (3 * votes < 2 * segments) {
            findings.cautions += Text::tr("The segments disagree: %n of them is/are nearer to %1.", nullptr,
                                          static_cast<int>(diagnosis.ranking[1].votes))
                                     .arg(label(1));
        }
    }
    const auto isReference = [](const SegmentResult& segment) { return segment.distances[segment.nearest] == 0; };
    if (const auto references = std::ranges::count_if(diagnosis.segments, isReference); references > 0) {
        findings.cautions +=
            Text::tr("%n segment(s) of this recording is/are in the library, which flatters the result.", nullptr,
                     static_cast<int>(references));
    }
    return findings;
}

QString limitOfDiagnosis()
{
    return Text::tr("The nearest class is always named, even for a condition that the library lacks.");
}

QString simulatedNotice()
{
    return Text::tr("This is a simulated machine. Its recordings and references are computed, not measured.");
}

QString conditionsText(const Conditions& conditions)
{
    QStringList parts{QString::fromStdString(conditions.machine), QString::fromStdString(conditions.point),
                      conditions.shaftRpm ? quantityText(*conditions.shaftRpm, "rpm", 6) : QString(),
                      QString::fromStdString(conditions.load), QString::fromStdString(conditions.date)};
    parts.removeAll(QString());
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

QString librarySummary(const LibraryContents& library)
{
    if (library.references.empty())
        return Text::tr("No references yet");
    return Text::tr("%1 in %2, %3 samples each at %4")
        .arg(Text::tr("%n reference(s)", nullptr, static_cast<int>(library.references.size())),
             Text::tr("%n class(es)", nullptr, static_cast<int>(library.classes.size())),
             countText(library.segmentSamples), frequencyText(library.spans.front().rateHz, 6));
}

} // namespace modescope
