#pragma once

#include <cstdint>
#include <vector>

/// A motor that drives a gear through one ball bearing, as an accelerometer on the housing would record it.
/// The model of the impacts follows McFadden and Smith (1984), with the random slip of Ho and Randall (2000).
namespace modescope::simulation {

enum class Condition { Healthy, OuterRace, InnerRace, ChippedTooth, Imbalance };

inline constexpr double rateHz = 12'000.0;
inline constexpr double shaftRpm = 1'485.0;
inline constexpr int teeth = 23;
inline constexpr int balls = 9;
inline constexpr double ballOverPitchDiameter = 0.2034;

/// Acceleration in g. Each `stretch` is another recording of the same machine, with its own noise, slip and phases.
[[nodiscard]] std::vector<double> record(Condition condition, size_t samples, uint32_t stretch);

} // namespace modescope::simulation
