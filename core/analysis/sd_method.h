#pragma once

#include "analysis/decomposition.h"
#include "analysis/method.h"
#include "dsp/density.h"

/// "A Fault Diagnosis Method Based on EEMD and Statistical Distance Analysis": the distance between two signals is the
/// sum, over their IMFs, of the Euclidean distance between their densities.
namespace modescope::sd {

[[nodiscard]] const DiagnosisMethod& method();

/// The decomposition that the method compares, for a segment of this length.
[[nodiscard]] Recipe decompositionRecipe(Recipe recipe, size_t samples);

/// One for each IMF.
[[nodiscard]] std::vector<Density> densitiesOf(const Decomposition& decomposition, double bandwidth);

[[nodiscard]] Features packed(const std::vector<Density>& densities);
[[nodiscard]] std::vector<Density> unpacked(const Features& features);

} // namespace modescope::sd
