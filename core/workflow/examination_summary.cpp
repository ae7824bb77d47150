#include "io/files.h"
#include "present/descriptions.h"
#include "present/level_views.h"
#include "present/text.h"
#include "workflow/examination_parts.h"

namespace modescope {
namespace {

bool namesAFault(const DiagnosisResult& result)
{
    return result.verdict().classIndex && !result.isHealthy();
}

bool seesDamage(const Examination& found)
{
    return (found.faults && found.faults->bearings.fault()) || (found.diagnosis && namesAFault(*found.diagnosis));
}

Report::Facts findingsOf(const Examination& found)
{
    const QString finding = Text::tr("Finding");
    Report::Facts facts;
    if (found.diagnosis) {
        facts.push_back({finding, found.diagnosis->findings.verdict,
                         Text::tr("By comparison with recordings of known conditions."), true});
    }
    if (found.faults) {
        const FaultWords& words = found.faults->words;
        facts.push_back({facts.empty() ? finding : Text::tr("Bearings"), words.verdict,
                         (QStringList{words.reason} + words.symptoms).join(' '), true});
    }
    if (facts.empty()) {
        const bool hasLibrary = !found.study.subject().library.empty();
        facts.push_back({finding, Text::tr("No diagnosis was made"),
                         hasLibrary ? found.whyNoDiagnosis
                                    : Text::tr("That takes a library of references, or the speed and the bearing."),
                         true});
    }

    Report::Fact confidence{Text::tr("Confidence"), Text::tr("Not graded"),
                            Text::tr("Only a comparison with a library has a grade.")};
    if (found.diagnosis) {
        QStringList reasons{found.diagnosis->findings.reason, found.diagnosis->findings.agreement};
        if (found.faults)
            reasons += found.diagnosis->agreementWith(found.faults->bearings).text;
        reasons += Text::tr("Confidence is how sure the finding is, not how bad.");
        reasons.removeAll(QString());
        confidence.text = translated(nameOf(found.diagnosis->verdict().confidence).label);
        confidence.text.replace(0, 1, confidence.text.first(1).toUpper());
        confidence.detail = reasons.join(' ');
    }
    facts.push_back(confidence);
    return facts;
}

QString actionFor(const Examination& found)
{
    QStringList steps;
    if (found.levels.zone >= Zone::C)
        steps += actionInZone(*found.levels.zone);
    if (found.diagnosis && namesAFault(*found.diagnosis)) {
        steps += Text::tr("Check the machine for “%1”.").arg(QString::fromStdString(found.diagnosis->verdictLabel()));
    } else if (found.diagnosis && !found.diagnosis->verdict().classIndex) {
        steps += Text::tr("Have an analyst look at the machine, since it is in none of the known conditions.");
    }
    if (found.faults && found.faults->bearings.fault()) {
        steps += Text::tr("Confirm the bearing fault with a second measurement, check the lubrication, and plan to "
                          "replace the bearing. Measure more often until then.");
    } else if (found.faults && found.faults->bearings.outcome != BearingAssessment::NoFaultFound) {
        steps += Text::tr("Measure again, so that the bearings can be assessed.");
    }
    if (!steps.isEmpty())
        return steps.join(' ');
    if (!found.diagnosis && !found.faults)
        return Text::tr("None can be suggested without a diagnosis.");
    return Text::tr("This recording calls for no repair. Keep measuring at the usual interval.");
}

Report::Table measurementTable(const Examination& found)
{
    const Signal& signal = found.study.signal();
    const Conditions& conditions = signal.conditions;
    const auto orUnknown = [](const std::string& text) {
        return text.empty() ? Text::tr("not stated") : QString::fromStdString(text);
    };
    QString level = Text::tr("%1 RMS").arg(quantityText(found.levels.rms, QString::fromStdString(signal.unit)));
    if (const auto& velocity = found.levels.velocity)
        level = Text::tr("%1 RMS").arg(quantityText(velocity->rmsMmPerSecond, "mm/s"));
    return {{},
            {{Text::tr("Recording"), Text::tr("Measured on"), Text::tr("Speed"), Text::tr("Load"),
              Text::tr("Overall level")},
             {QString::fromStdString(fileName(signal.origin.file)), orUnknown(conditions.date),
              conditions.shaftRpm ? quantityText(*conditions.shaftRpm, Text::tr("rpm"), 5) : orUnknown({}),
              orUnknown(conditions.load), level}},
            "lllll"};
}

} // namespace

void addSummary(Dossier& dossier, const Examination& found)
{
    const Conditions& conditions = found.study.signal().conditions;
    Conditions place;
    place.machine = conditions.machine;
    place.point = conditions.point;
    dossier.asset = conditionsText(place);
    dossier.findings = findingsOf(found);
    dossier.zone = found.levels.zone;
    dossier.zoneText = found.levels.zone
                           ? zoneSentence(found.levels)
                           : Text::tr("The analyst has given no rating, and the overall level has no zone.");
    dossier.zoneUnderstates = found.levels.zone && found.levels.zone <= Zone::B && seesDamage(found);
    if (dossier.zoneUnderstates)
        dossier.zoneText +=
            ' ' + Text::tr("Damage to a bearing or a gear can be advanced while this level is still low.");
    dossier.suggestedAction = actionFor(found);

    dossier.overview = {measurementTable(found)};
    // A manager may read no further than this page.
    constexpr qsizetype mostWarnings = 3;
    for (const QString& warning : found.warnings.mid(0, mostWarnings))
        dossier.overview.emplace_back(Report::Paragraph{warning, Report::Paragraph::Caution});
    if (found.warnings.size() > mostWarnings) {
        dossier.overview.emplace_back(Report::Paragraph{
            Text::tr("Further warnings about the data: %1.").arg(found.warnings.size() - mostWarnings),
            Report::Paragraph::Caution});
    }
}

} // namespace modescope
