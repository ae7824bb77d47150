#include "present/diagnosis_figures.h"

#include "present/findings.h"
#include "present/text.h"

#include <cmath>
#include <ranges>

namespace modescope {

Panel curvesPanel(const std::vector<SegmentResult>& segments, const std::vector<size_t>& shown,
                  const std::vector<LibraryClass>& classes, int method)
{
    Panel panel{.x = {.title = Text::tr("Segment"), .wholeNumbers = true},
                .y = {translated(diagnosisMethod(method).distanceName)},
                .xLimits = {0.5, static_cast<double>(segments.size()) + 0.5}};
    // More curves could not be told apart. The tables list every class.
    constexpr size_t mostCurves = 16;
    for (const size_t classIndex : shown | std::views::take(mostCurves)) {
        std::vector<double> distances;
        distances.reserve(segments.size());
        for (const SegmentResult& segment : segments)
            distances.push_back(segment.distances[classIndex]);
        const LibraryClass& libraryClass = classes[classIndex];
        panel.traces.push_back({Series(Samples(std::move(distances)), 1.0, 1.0),
                                QString::fromStdString(libraryClass.label), Trace::Points, libraryClass.style,
                                panel.traces.empty()});
    }
    return panel;
}

Figure densitiesFigure(const std::vector<Density>& densities, const QString& segmentName,
                       const std::vector<ReferenceDensities>& references, const std::vector<double>& parts,
                       const std::string& unit)
{
    constexpr size_t mostColumns = 8;
    const size_t count = references.empty() ? densities.size() : std::min(densities.size(), parts.size());
    const QString unitText = QString::fromStdString(unit);
    Figure figure{.columns = std::vector(std::clamp<size_t>(count, 1, mostColumns), 1.0),
                  .hasLegend = !references.empty(),
                  .sharedXTitle = withUnit(Text::tr("Amplitude"), unitText)};
    for (size_t k = 0; k < count; ++k) {
        Panel panel{.title =
                        references.empty() ? imfName(k) : Text::tr("%1 · %2").arg(imfName(k), numberText(parts[k], 2)),
                    .x = {Text::tr("Amplitude"), unitText},
                    .y = {.title = Text::tr("Density"), .hidden = true},
                    .ceiling = ceilingOver(densities[k])};
        for (const ReferenceDensities& reference : references) {
            if (k < reference.densities.size()) {
                panel.traces.push_back(
                    {densitySeries(reference.densities[k]), QString::fromStdString(reference.libraryClass.label),
                     panel.traces.empty() ? Trace::Area : Trace::Line, reference.libraryClass.style});
            }
        }
        panel.traces.push_back({densitySeries(densities[k]), segmentName, Trace::Line, Trace::plainStyle});
        const double theirs = references.empty() ? 0.0 : references.front().densities[k].deviation;
        if (const double reach = 4 * std::max(densities[k].deviation, theirs); reach > 0) {
            panel.xView = {-reach, reach};
            panel.xLimits = {-5 * reach, 5 * reach};
        }
        figure.panels.push_back(std::move(panel));
    }
    return figure;
}

Panel bandPanel(const std::string& unit)
{
    return {.kind = Panel::Spectrum,
            .x = {Text::tr("Frequency"), "Hz"},
            .y = {Text::tr("RMS"), (unit.empty() ? "1" : QString::fromStdString(unit)) + "/√Hz"},
            .scale = Scale::Logarithmic};
}

Series bandSeries(std::span<const double> levels, const BandLayout& layout, double excess, double rateHz)
{
    const BandView& view = layout.views[0];
    std::vector<double> amplitudes;
    for (size_t band = 0; band < view.bands(); ++band) {
        amplitudes.resize(view.edges[band + 1] - view.edges.front(),
                          std::sqrt(std::exp(levels[BandLayout::overallLevels + band] + excess) / rateHz));
    }
    const double binHz = rateHz / static_cast<double>(view.windowSamples);
    return {Samples(std::move(amplitudes)), binHz * static_cast<double>(view.edges.front()), binHz};
}

Figure ordersFigure(const std::vector<ArModel>& models, const Recipe& recipe, const QString& segmentName)
{
    Figure figure{.columns = std::vector(std::min<size_t>(models.size(), 4), 1.0),
                  .sharedXTitle = Text::tr("Order · %1 · %2").arg(segmentName, methodCaption(ArSvmMethod, recipe))};
    for (const ArModel& model : models) {
        const QString name = imfName(figure.panels.size());
        const auto order = static_cast<double>(model.coefficients.size());
        const double lowest = std::min<double>(order, recipe.coefficients);
        figure.panels.push_back(
            {.title =
                 order > 0 ? Text::tr("%1 · order %2").arg(name, numberText(order)) : Text::tr("%1 · absent").arg(name),
             .x = {.title = Text::tr("Order", "of an AR model"), .wholeNumbers = true},
             .y = {Text::tr("FPE")},
             .traces = {{Series(Samples(model.predictionErrors), lowest, 1.0), name, Trace::Points}},
             .xLimits = {lowest - 0.5,
                         lowest + static_cast<double>(std::max<size_t>(model.predictionErrors.size(), 1)) - 0.5},
             .highlights = {{order - 0.5, order + 0.5}}});
    }
    return figure;
}

} // namespace modescope
