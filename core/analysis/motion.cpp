#include "analysis/motion.h"

#include "base/units.h"

#include <array>
#include <numbers>

namespace modescope {

std::optional<Motion> motionOf(std::string_view unit)
{
    switch (findUnit(unit).value_or(Unit{.quantity = Quantity::Other}).quantity) {
    case Quantity::Acceleration: return Motion::Acceleration;
    case Quantity::Velocity: return Motion::Velocity;
    case Quantity::Displacement: return Motion::Displacement;
    default: return std::nullopt;
    }
}

double MotionConversion::gain(double hz) const
{
    if (derivatives < 0 && (hz < lowCutHz || hz == 0))
        return 0.0;
    return factor * std::pow(2 * std::numbers::pi * hz, derivatives);
}

MotionConversion motionConversion(const Signal& signal, Motion wanted, double lowCutHz)
{
    const std::optional<Motion> recorded = motionOf(signal.unit);
    if (wanted == Motion::AsRecorded || wanted == recorded)
        return {signal.unit};
    if (!recorded) {
        throw Error(Message::tr("%1 has no unit of acceleration, velocity or displacement, so it cannot be shown as "
                                "another of them. Give its unit, such as g or mm/s, or its sensor's sensitivity.")
                        .arg(signal.place()));
    }
    const Unit from = *findUnit(signal.unit);
    const bool isInInches = from.symbol.starts_with("in") || from.symbol == "mil";
    const auto symbols = isInInches ? std::array{"g", "in/s", "mil"} : std::array{"m/s²", "mm/s", "µm"};
    const Unit to = *findUnit(symbols[static_cast<size_t>(wanted) - 1]);
    return {std::string(to.symbol), static_cast<int>(*recorded) - static_cast<int>(wanted), from.inSi / to.inSi,
            lowCutHz};
}

} // namespace modescope
