#pragma once

#include "analysis/measurement.h"
#include "analysis/recipe.h"
#include "base/progress.h"
#include "base/signal.h"
#include "dsp/memory.h"

#include <vector>

namespace modescope {

inline constexpr size_t longestDecomposition = 20'000'000;

/// The modes and the residue sum to the signal. Modes that the signal lacks are zero.
struct Decomposition {
    Signal signal;
    Recipe recipe;
    std::vector<Samples> imfs; ///< Fastest first.
    Samples residue;
};

/// Each mode is about half as fast as the last, so the length sets how many can have a few cycles.
[[nodiscard]] size_t supportedImfs(size_t samples);

/// Throws unless the signal is a measurement, and short enough to be analysed in one piece.
void requireAnalysable(const Signal& signal);

/// Throws unless so many samples can be decomposed with `memory` bytes, and names the number that can.
/// It needs none of them, so that a span can be refused before it is read.
void requireRoom(const Origin& origin, size_t samples, const Recipe& recipe, size_t memory = usableMemory());

/// By the recipe's method.
[[nodiscard]] Decomposition decompose(const Signal& signal, const Recipe& recipe, const Progress& progress = {});

} // namespace modescope
