#pragma once

#include "analysis/decomposition.h"
#include "dsp/density.h"
#include "io/library/contents.h"
#include "present/figure.h"

namespace modescope {

/// The IMF densities of one reference, in the unit of the signal that they are shown with.
struct ReferenceDensities {
    LibraryClass libraryClass;
    std::vector<Density> densities;
};

/// A whole channel. Its samples need not be finite.
[[nodiscard]] Figure overviewFigure(const Samples& samples, double rateHz);

/// Waveform, spectrum and envelope spectrum. `marks` are drawn on the spectra: see faultMarks().
[[nodiscard]] Figure signalFigure(const Signal& signal, const std::vector<Mark>& marks = {});

/// A row for the signal, one for each IMF, and one for the residue.
[[nodiscard]] Figure imfsFigure(const Decomposition& modes);

/// A row for each IMF: its waveform, its density over the reference's, and its envelope spectrum.
[[nodiscard]] Figure modesFigure(const Decomposition& modes, const std::vector<Density>& densities,
                                 const std::optional<ReferenceDensities>& reference, const Progress& progress = {},
                                 const std::vector<Mark>& marks = {});

/// `samples` are timed as the signal, and in its unit.
[[nodiscard]] Panel waveformPanel(const Samples& samples, const Signal& signal, const QString& name);

[[nodiscard]] Series densitySeries(const Density& density);

/// For a panel that compares others with this density, so that a far narrower and taller one does not flatten it.
[[nodiscard]] double ceilingOver(const Density& density);

} // namespace modescope
