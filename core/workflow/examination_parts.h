#pragma once

#include "analysis/levels.h"
#include "present/dossier.h"
#include "workflow/study.h"

namespace modescope {

/// The results that several parts of a report rest on.
struct Examination {
    Study& study;
    Levels levels;
    const DiagnosisResult* diagnosis = nullptr;
    const FaultReport* faults = nullptr;
    QString whyNoDiagnosis, whyNoFaults;
    QStringList warnings;
};

/// A message for a reader who has no business with the analyst's folders.
[[nodiscard]] QString withoutFolders(QString text, const Subject& subject);

/// Findings, zone, action and overview.
void addSummary(Dossier& dossier, const Examination& found);
void addEvidence(Dossier& dossier, const Examination& found, const Progress& progress);
/// With the command.
void addProvenance(Dossier& dossier, const Examination& found, const Progress& progress);

} // namespace modescope
