#include "workflow/examination.h"

#include "io/files.h"
#include "present/descriptions.h"
#include "present/text.h"
#include "workflow/examination_parts.h"
#include "workflow/survey.h"

namespace modescope {
namespace {

QStringList warningsAbout(const Study& study, const Progress& progress)
{
    const Subject& subject = study.subject();
    QStringList warnings;
    if (subject.recording.simulated)
        warnings += simulatedNotice();
    for (const Message& note : subject.recording.notes)
        warnings += withoutFolders(translated(note), subject);
    std::vector<ChannelSpan> spans;
    spans.reserve(subject.channels.size());
    for (const size_t channel : subject.channels)
        spans.push_back({channel, {subject.start, study.signal().samples.size()}});
    for (const ChannelSurvey& surveyed : survey(subject.recording, spans, progress))
        warnings += allTranslated(surveyed.warnings);
    if (study.signal().unit.empty())
        warnings += Text::tr("The recording has no unit, so its amplitudes cannot be held against any limit.");
    return warnings;
}

/// Null if it cannot be had, and `whyNot` then has the reason.
template <typename Result>
const Result* attempt(Study& study, const Result& (Study::*compute)(const Progress&), const Progress& progress,
                      QString& whyNot)
{
    try {
        return &(study.*compute)(progress);
    } catch (const Error&) {
        whyNot = withoutFolders(currentFailure(), study.subject());
        return nullptr;
    }
}

} // namespace

QString withoutFolders(QString text, const Subject& subject)
{
    for (const std::string& path : {subject.recording.path, subject.library}) {
        if (!path.empty())
            text.replace(QString::fromStdString(path), QString::fromStdString(fileName(path)));
    }
    return text;
}

Dossier examine(Study& study, const Progress& progress)
{
    const Subject& subject = study.subject();
    Examination found{study, levelsOf(study.signal(), subject.settings.levels, progress.part(0.05))};
    found.diagnosis = attempt(study, &Study::diagnosis, progress.part(0.55), found.whyNoDiagnosis);
    found.faults = attempt(study, &Study::faults, progress.part(0.1), found.whyNoFaults);
    found.warnings = warningsAbout(study, progress.part(0.05));
    if (found.diagnosis)
        found.warnings += found.diagnosis->findings.cautions + found.diagnosis->findings.notes;
    else if (!subject.library.empty())
        found.warnings += found.whyNoDiagnosis;

    Dossier dossier;
    dossier.title = Text::tr("Vibration report");
    dossier.inputs = subject.catalogues;
    dossier.inputs.insert(dossier.inputs.end(), {subject.recording.path, subject.library});
    addSummary(dossier, found);
    addEvidence(dossier, found, progress.part(0.2));
    addProvenance(dossier, found, progress.part(0.05));
    return dossier;
}

} // namespace modescope
