#include "workflow/evidence.h"

#include "analysis/ar_svm_method.h"
#include "analysis/sd_method.h"
#include "present/text.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

ReferenceDensities densitiesOf(const ReferenceSet& references, size_t number)
{
    const Example& example = references.diagnoser->training().examples[number];
    return {references.library.classes[example.classIndex],
            sd::unpacked(example.features.channels[0][DensityFeatures])};
}

std::vector<Density> scaled(std::vector<Density> densities, double factor)
{
    for (Density& density : densities)
        density = density.scaled(factor);
    return densities;
}

const sd::References* densityReferences(const ReferenceSet& references)
{
    const auto& classifiers = references.diagnoser->classifiers();
    const auto found = classifiers.find(SdMethod);
    return found == classifiers.end() ? nullptr : static_cast<const sd::References*>(found->second.get());
}

SegmentFeatures withDensities(const Samples& densities)
{
    SegmentFeatures features;
    features.channels.emplace_back()[DensityFeatures] = densities;
    return features;
}

std::optional<ReferenceDensities> nearestReference(const Decomposition& modes, const std::vector<Density>& densities,
                                                   const ReferenceSet& references)
{
    const Measure& measure = references.competition.measure;
    // At another rate, an IMF of the same number is another band.
    if (modes.recipe.decomposition != DecompositionMethod::Eemd || !densityReferences(references) ||
        measure.segmentAt(modes.signal.rateHz) != measure.segmentSamples)
        return std::nullopt;
    try {
        const double factor = factorInto(modes.signal, measure.channels[0].unit, references.library.path);
        const SegmentFeatures features = withDensities(Samples(sd::packed(scaled(densities, factor))));
        ReferenceDensities nearest =
            densitiesOf(references, densityReferences(references)->nearestExample(features, std::nullopt).first);
        nearest.densities = scaled(std::move(nearest.densities), 1 / factor);
        return nearest;
    } catch (const Error&) {
        return std::nullopt; // the diagnosis says why
    }
}

std::vector<size_t> withVerdict(const DiagnosisResult& result, std::vector<size_t> rivals)
{
    if (const auto named = result.verdict().classIndex) {
        std::erase(rivals, *named);
        rivals.insert(rivals.begin(), *named);
    }
    return rivals;
}

std::string comparedUnit(const Segments& segments, size_t channel)
{
    const Measure::Channel& compared = segments.measure.channels[channel];
    return compared.unit.empty() ? segments.compared(channel).unit : compared.unit;
}

} // namespace

Figure showCurves(const DiagnosisResult& result, std::optional<size_t> markedSegment)
{
    std::vector<size_t> ranked;
    for (const ClassResult& entry : result.diagnosis().ranking)
        ranked.push_back(entry.classIndex);
    Panel panel = curvesPanel(result.diagnosis().segments, ranked, result.references->library.classes, result.method);
    panel.title = result.caption();
    if (markedSegment) {
        const auto number = static_cast<double>(*markedSegment + 1);
        panel.highlights = {{number - 0.5, number + 0.5}};
    }
    return {.panels = {panel}, .hasLegend = true};
}

Figure showSpectra(const DiagnosisResult& result, const std::vector<size_t>& rivals)
{
    const Diagnoser& diagnoser = *result.references->diagnoser;
    const BandSpace& space = diagnoser.training().bands;
    const Segments& segments = *result.segments;
    const Signature& ours = result.verdict().signature;
    const std::vector<BandDifference> bands =
        rivals.empty() ? std::vector<BandDifference>() : result.contrastWith(rivals.front()).bands;

    const size_t channels = segments.measure.channels.size();
    const double rateHz = segments.measure.rateHz;
    Figure figure{.columns = std::vector(std::min<size_t>(channels, 2), 1.0), .hasLegend = true};
    for (size_t channel = 0; channel < channels; ++channel) {
        const auto series = [&](const Signature& signature) {
            const size_t count = space.layout().levels().count;
            return bandSeries(std::span(signature.levels).subspan(channel * count, count), space.layout(),
                              space.levelOfSpeed(result.shaftRpm), rateHz);
        };
        Panel panel = bandPanel(comparedUnit(segments, channel));
        if (channels > 1)
            panel.title = QString::fromStdString(segments.compared(channel).origin.channel);
        for (const size_t classIndex : withVerdict(result, rivals)) {
            const LibraryClass& known = result.classOf(classIndex);
            panel.traces.push_back({series(diagnoser.yardstick().centre(ours, classIndex)),
                                    QString::fromStdString(known.label), Trace::Line, known.style});
        }
        panel.traces.push_back({series(ours), Text::tr("This recording"), Trace::Line, Trace::plainStyle, true});
        for (const BandDifference& band : bands) {
            if (band.channel == channel)
                panel.highlights.push_back({band.low * rateHz, band.high * rateHz});
        }
        figure.panels.push_back(std::move(panel));
    }
    return figure;
}

Figure showDensities(const DiagnosisResult& result, size_t segment, const std::vector<size_t>& rivals)
{
    const sd::References* known = densityReferences(*result.references);
    if (!known)
        return {};
    const Samples& ours = result.segments->features[segment].channels[0][DensityFeatures];
    std::vector<ReferenceDensities> theirs;
    std::vector<double> parts;
    for (const size_t classIndex : withVerdict(result, rivals)) {
        auto [example, match] = known->nearestExample(withDensities(ours), classIndex);
        theirs.push_back(densitiesOf(*result.references, example));
        if (theirs.size() == 1)
            parts = std::move(match.perImf);
    }
    return densitiesFigure(sd::unpacked(ours), Text::tr("Segment %1").arg(segment + 1), theirs, parts,
                           comparedUnit(*result.segments, 0));
}

Figure showDensities(const Decomposition& modes)
{
    return densitiesFigure(sd::densitiesOf(modes, modes.recipe.bandwidth), Text::tr("Density"), {}, {},
                           modes.signal.unit);
}

Figure showOrders(const DiagnosisResult& result, size_t segment, const Progress& progress)
{
    const Recipe& recipe = result.references->recipe();
    return ordersFigure(arSvm::modelsOf(result.segments->segment(segment).front(), recipe, progress), recipe,
                        Text::tr("Segment %1").arg(segment + 1));
}

ModelTable modelTable(const DiagnosisResult& result)
{
    const ReferenceSet& references = *result.references;
    const Training& training = references.diagnoser->training();
    const Classifier& machines = *references.diagnoser->classifiers().at(ArSvmMethod);
    ModelTable table{references.library.classes, training.recipe, result.segments->measure.channels.size()};
    for (size_t index = 0; index < training.examples.size(); ++index) {
        const Example& example = training.examples[index];
        ModelTable::Row row{Text::tr("Reference %1 (%2)")
                                .arg(QString::number(references.library.references[index].id),
                                     QString::fromStdString(result.classOf(example.classIndex).label)),
                            arSvm::featureVector(example.features)};
        row.result = resultOf(machines.match(example.features));
        table.rows.push_back(std::move(row));
    }
    const std::vector<SegmentResult>& segments = result.opinions.at(ArSvmMethod).segments;
    for (size_t index = 0; index < segments.size(); ++index) {
        table.rows.push_back({Text::tr("Segment %1").arg(index + 1),
                              arSvm::featureVector(result.segments->features[index]), segments[index]});
    }
    return table;
}

Figure showModes(const Decomposition& modes, const ReferenceSet* references, const std::vector<Mark>& marks,
                 const Progress& progress)
{
    const std::vector<Density> densities =
        sd::densitiesOf(modes, (references ? references->recipe() : modes.recipe).bandwidth);
    return modesFigure(modes, densities, references ? nearestReference(modes, densities, *references) : std::nullopt,
                       progress, marks);
}

} // namespace modescope
