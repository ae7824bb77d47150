#include "analysis/fault_lines.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

void addHarmonics(std::vector<FaultLine>& lines, FaultLine first, int count)
{
    for (int harmonic = 1; first.hz > 0 && harmonic <= count; ++harmonic) {
        lines.push_back(first);
        lines.back().harmonic = harmonic;
        lines.back().hz *= harmonic;
    }
}

void addSidebands(std::vector<FaultLine>& lines, FaultLine first, size_t shaft, double spacingHz)
{
    for (int harmonic = 1; spacingHz > 0 && harmonic <= 3; ++harmonic) {
        for (const int sideband : {-1, 1, -2, 2}) {
            if (const double hz = harmonic * first.hz + sideband * spacingHz; hz > 0)
                lines.push_back({first.source, first.index, first.part, harmonic, sideband, shaft, hz});
        }
    }
}

/// A defect that turns passes in and out of the load zone: at the shaft's speed on the inner race, and at the cage's
/// on a ball. 0 for the other parts.
double sidebandOrder(const Machine& machine, const Bearing& bearing, BearingPart part)
{
    if (part == BearingPart::InnerRace)
        return machine.shaftOrder(bearing.shaft);
    return part == BearingPart::Ball ? machine.faultOrder(bearing, BearingPart::Cage) : 0.0;
}

/// The higher, the more readily it lies near a peak by chance.
int remoteness(const FaultLine& line)
{
    return line.harmonic + (line.sideband == 0 ? 0 : 10 + std::abs(line.sideband));
}

} // namespace

std::vector<FaultLine> bearingLines(const Machine& machine, size_t bearing, BearingPart part, double fundamentalHz,
                                    double shaftHz, int harmonics)
{
    const Bearing& mounted = machine.bearings[bearing];
    const FaultLine first{.source = FaultLine::BearingDefect, .index = bearing, .part = part, .hz = fundamentalHz};
    std::vector<FaultLine> lines;
    addHarmonics(lines, first, harmonics);
    addSidebands(lines, first, mounted.shaft, shaftHz * sidebandOrder(machine, mounted, part));
    return lines;
}

std::vector<FaultLine> lockedLines(const Machine& machine, double shaftHz, int shaftHarmonics)
{
    std::vector<FaultLine> lines;
    addHarmonics(lines, {.source = FaultLine::VanePass, .hz = shaftHz * machine.vaneOrder()}, 3);
    for (size_t stage = 0; stage < machine.stages.size(); ++stage)
        addHarmonics(lines, {.source = FaultLine::Mesh, .index = stage, .hz = shaftHz * machine.meshOrder(stage)}, 3);
    for (size_t shaft = 0; shaft < machine.shafts(); ++shaft)
        addHarmonics(lines, {.index = shaft, .hz = shaftHz * machine.shaftOrder(shaft)}, shaftHarmonics);
    addHarmonics(lines, {.source = FaultLine::TwiceMains, .hz = 2 * machine.mainsHz}, 3);
    return lines;
}

std::vector<FaultLine> faultLines(const Machine& machine, double shaftHz)
{
    std::vector<FaultLine> lines;
    for (size_t index = 0; index < machine.bearings.size(); ++index) {
        for (const BearingPart part : bearingParts) {
            const double hz = shaftHz * machine.faultOrder(machine.bearings[index], part);
            std::ranges::copy(bearingLines(machine, index, part, hz, shaftHz), std::back_inserter(lines));
        }
    }
    std::ranges::copy(lockedLines(machine, shaftHz, 10), std::back_inserter(lines));
    for (size_t stage = 0; stage < machine.stages.size(); ++stage) {
        const FaultLine mesh{.source = FaultLine::Mesh, .index = stage, .hz = shaftHz * machine.meshOrder(stage)};
        for (const size_t shaft : {stage, stage + 1})
            addSidebands(lines, mesh, shaft, shaftHz * machine.shaftOrder(shaft));
    }
    std::ranges::stable_sort(lines, {}, remoteness);
    return lines;
}

std::optional<FaultLine> lineAt(std::span<const FaultLine> lines, double hz, double toleranceHz)
{
    std::optional<FaultLine> best;
    double leastCost = 0.0;
    for (const FaultLine& line : lines) {
        const bool slips = line.source == FaultLine::BearingDefect;
        const double distance = std::abs(line.hz - hz) / (toleranceHz + line.playHz());
        // A locked line leaves chance less room than one that slips, and so comes first.
        const double cost = (slips ? 1 + distance : distance / 4) + remoteness(line) / 25.0;
        if (distance <= 1 && (!best || cost < leastCost)) {
            best = line;
            leastCost = cost;
        }
    }
    return best;
}

} // namespace modescope
