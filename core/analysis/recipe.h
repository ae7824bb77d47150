#pragma once

#include "base/parameter.h"
#include "dsp/emd.h"

namespace modescope {

enum class DecompositionMethod { Eemd, Emd };

/// Every parameter of an analysis. The lists below describe them.
struct Recipe {
    DecompositionMethod decomposition = DecompositionMethod::Eemd;
    int imfs = 0; ///< 0 for as many as the length supports.

    StopRule stopRule = Sifting().rule;
    int sifts = Sifting().sifts;
    int sNumber = Sifting().sNumber;
    double cauchyLimit = Sifting().cauchyLimit;
    int trials = 100;
    double noise = 0.2;
    int seed = 1;

    int method = 0; ///< Index into diagnosisMethods().
    int comparedImfs = 8;
    double bandwidth = 1.0;
    double gridSpan = 6.0;
    int gridCells = 128;

    [[nodiscard]] Sifting sifting() const { return {stopRule, sifts, sNumber, cauchyLimit}; }
    bool operator==(const Recipe&) const = default;
};

using RecipeParameters = std::vector<Parameter<Recipe>>;

[[nodiscard]] const RecipeParameters& decompositionParameters();
[[nodiscard]] const RecipeParameters& diagnosisParameters();

/// "key=value key=value" for those that apply. Equal texts mean equal results.
[[nodiscard]] std::string describe(const Recipe& recipe, const RecipeParameters& parameters);

} // namespace modescope
