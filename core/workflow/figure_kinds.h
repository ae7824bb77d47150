#pragma once

#include "analysis/spectrum_settings.h"
#include "present/figure.h"

#include <functional>

namespace modescope {

class Progress;
class Study;

/// A figure of one recording that can be asked for by name.
struct FigureKind {
    /// The analysis whose settings it follows.
    enum Source { Recorded, Modes, SomeModes, Hilbert, Spectrum, Bearings, Gears, Diagnosis };

    std::string_view key;
    Source source;
    /// Throws if the study lacks what it needs.
    std::function<Figure(Study&, const Progress&)> draw;
    std::optional<SpectrumKind> spectrum;
};

[[nodiscard]] const std::vector<FigureKind>& figureKinds();

} // namespace modescope
