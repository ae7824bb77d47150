#pragma once

#include "present/sheet.h"
#include "workflow/evaluate.h"

namespace modescope {

/// The figures of both papers, from one evaluation: the accuracy bars, and each method's curves; a segment of each
/// class with its IMFs and residue; and, if AR-SVM was evaluated, its tables for three references a class and for one.
/// `load` reads the recordings as the evaluation did.
[[nodiscard]] std::vector<Sheet> paperSheets(const PreparedEvaluation& prepared, const Evaluation& evaluation,
                                             const RecordingLoader& load, const Progress& progress = {});

} // namespace modescope
