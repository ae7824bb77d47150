#pragma once

#include "analysis/recipe.h"
#include "base/progress.h"
#include "base/signal.h"

#include <memory>
#include <vector>

namespace modescope {

/// What one segment yields by itself. Only the method that made the numbers knows their meaning.
using Features = std::vector<double>;

struct Example {
    size_t classIndex = 0;
    Features features;
};

/// How near a segment is to one class.
struct Match {
    double distance = 0.0;
    size_t example = 0;         ///< The class's nearest, by its index among all examples.
    std::vector<double> perImf; ///< Each IMF's part of the distance.
};

/// What a method learns from all references together. Safe to share between threads.
class Classifier {
public:
    virtual ~Classifier() = default;

    /// One match for each class.
    [[nodiscard]] virtual std::vector<Match> match(const Features& features) const = 0;
};

class DiagnosisMethod {
public:
    virtual ~DiagnosisMethod() = default;

    [[nodiscard]] virtual Choice name() const = 0;

    /// Names all that features() depends on, the version of its algorithm included. Stored features are found by it.
    [[nodiscard]] virtual std::string featureKey(const Recipe& recipe) const = 0;
    [[nodiscard]] virtual Features features(const Signal& segment, const Recipe& recipe,
                                            const Progress& progress) const = 0;

    /// Every class must have an example.
    [[nodiscard]] virtual std::unique_ptr<Classifier> train(const std::vector<Example>& examples, size_t classes,
                                                            const Recipe& recipe) const = 0;
};

/// The default comes first.
[[nodiscard]] const std::vector<const DiagnosisMethod*>& diagnosisMethods();
[[nodiscard]] const DiagnosisMethod& methodOf(const Recipe& recipe);

} // namespace modescope
