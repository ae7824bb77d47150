#pragma once

#include "analysis/machine.h"

#include <span>

namespace modescope {

/// How far a bearing's lines may lie from where its geometry puts them, since the balls slip.
inline constexpr double bearingSlip = 0.02;

/// A frequency at which a part of the machine shows.
struct FaultLine {
    enum Source { Shaft, Mesh, VanePass, TwiceMains, BearingDefect };

    Source source = Shaft;
    size_t index = 0;                          ///< Of the shaft, the stage or the bearing.
    BearingPart part = BearingPart::InnerRace; ///< Of a bearing.
    int harmonic = 1;
    int sideband = 0;         ///< How many spacings it lies above that harmonic.
    size_t sidebandShaft = 0; ///< Whose speed is the spacing. A ball's is its cage's.
    double hz = 0.0;

    /// How far from `hz` its peak may lie.
    [[nodiscard]] double playHz() const { return (source == BearingDefect ? bearingSlip : 0.001) * hz; }
    bool operator==(const FaultLine&) const = default;
};

/// The harmonics of a part of one bearing, and two pairs of sidebands around each of the first three.
[[nodiscard]] std::vector<FaultLine> bearingLines(const Machine& machine, size_t bearing, BearingPart part,
                                                  double fundamentalHz, double shaftHz, int harmonics = 5);

/// Those locked to a shaft or to the mains: shaft harmonics, and mesh, vane pass and twice mains with theirs.
[[nodiscard]] std::vector<FaultLine> lockedLines(const Machine& machine, double shaftHz, int shaftHarmonics);

/// All lines, the most telling first: fundamentals, then harmonics, then sidebands.
[[nodiscard]] std::vector<FaultLine> faultLines(const Machine& machine, double shaftHz);

/// The line that best accounts for a peak, if any lies near enough.
[[nodiscard]] std::optional<FaultLine> lineAt(std::span<const FaultLine> lines, double hz, double toleranceHz);

} // namespace modescope
