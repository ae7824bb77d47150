#pragma once

#include "analysis/spectrum_settings.h"
#include "base/signal.h"

namespace modescope {

/// What a unit measures, if it is acceleration, velocity or displacement.
[[nodiscard]] std::optional<Motion> motionOf(std::string_view unit);

/// Turns the lines of a spectrum into another kind of motion.
struct MotionConversion {
    std::string unit;
    int derivatives = 0; ///< Below 0 for integrals.
    double factor = 1.0;
    double lowCutHz = 0.0; ///< Of an integral.

    [[nodiscard]] double gain(double hz) const;
};

/// To m/s², mm/s or µm, or from inches to g, in/s or mil. Throws if the signal's unit does not allow it.
[[nodiscard]] MotionConversion motionConversion(const Signal& signal, Motion wanted, double lowCutHz);

} // namespace modescope
