#pragma once

#include "present/diagnosis_figures.h"
#include "present/model_table.h"
#include "workflow/diagnose.h"

/// The proof of a diagnosis, to look at.
namespace modescope {

/// The distances of each segment, with one marked.
[[nodiscard]] Figure showCurves(const DiagnosisResult& result, std::optional<size_t> markedSegment);

/// The band spectrum of the recording over those of the verdict's class and of some rivals. The bands that set it apart
/// from the first rival are marked.
[[nodiscard]] Figure showSpectra(const DiagnosisResult& result, const std::vector<size_t>& rivals);

/// One segment's densities over those of the nearest references of the verdict's class and of some rivals.
/// Empty unless a method that compares densities was asked.
[[nodiscard]] Figure showDensities(const DiagnosisResult& result, size_t segment, const std::vector<size_t>& rivals);

/// The densities of some modes by themselves.
[[nodiscard]] Figure showDensities(const Decomposition& modes);

/// The final prediction error against the order, for each modelled IMF of one segment.
[[nodiscard]] Figure showOrders(const DiagnosisResult& result, size_t segment, const Progress& progress = {});

/// The second paper's table: of each reference and segment its features, its distance to each hyperplane, and the
/// result. AR-SVM must have been asked.
[[nodiscard]] ModelTable modelTable(const DiagnosisResult& result);

/// The modes figure, with the nearest reference's densities if there are references that were decomposed alike.
[[nodiscard]] Figure showModes(const Decomposition& modes, const ReferenceSet* references,
                               const std::vector<Mark>& marks, const Progress& progress = {});

} // namespace modescope
