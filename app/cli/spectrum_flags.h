#pragma once

#include "analysis/bearing_assessment.h"
#include "analysis/recipe.h"
#include "options.h"

namespace modescope::cli {

/// Every setting of a spectrum; its kind only `withKind`.
void addSpectrumFlags(const Options& options, SpectrumSettings& settings, bool withKind);
/// --imf, and the settings of the decomposition.
void addImfFlags(const Options& options, std::vector<size_t>& imfs, Recipe& recipe);
void addBearingFlags(const Options& options, BearingSettings& settings);

/// A flag that did nothing would leave the user believing that it had.
void requireEffect(const SpectrumSettings& settings);

} // namespace modescope::cli
