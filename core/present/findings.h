#pragma once

#include "analysis/diagnosis.h"
#include "io/import_spec.h"
#include "io/library/contents.h"

#include <QStringList>

namespace modescope {

/// A diagnosis in words, the same in the window and on the terminal.
struct Findings {
    QString verdict;      ///< "Most like inner race: 19 of 20 segments"
    QString reason;       ///< The runner-up, and which IMFs made the difference.
    QStringList cautions; ///< What speaks against trusting it.
};

[[nodiscard]] Findings findingsOf(const Diagnosis& diagnosis, const std::vector<LibraryClass>& classes);

/// What every verdict must be read with.
[[nodiscard]] QString limitOfDiagnosis();
[[nodiscard]] QString simulatedNotice();

/// "pump 7, drive end, 1480 rpm", of what is known.
[[nodiscard]] QString conditionsText(const Conditions& conditions);

/// "12000 Hz, scale 5, g", of what the spec chooses.
[[nodiscard]] QString specText(const ImportSpec& spec);

/// "12 references in 4 classes, 5000 samples each at 12 kHz"
[[nodiscard]] QString librarySummary(const LibraryContents& library);

} // namespace modescope
