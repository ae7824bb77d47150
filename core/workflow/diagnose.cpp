#include "workflow/diagnose.h"

#include "analysis/sd_method.h"
#include "base/error.h"
#include "present/diagnosis_figures.h"
#include "present/text.h"

#include <algorithm>

namespace modescope {
namespace {

ReferenceDensities densitiesOf(const ReferenceSet& references, const Match& match)
{
    const Example& example = references.examples[match.example];
    return {references.library.classes[example.classIndex], sd::unpacked(example.features)};
}

std::vector<Density> scaled(std::vector<Density> densities, double factor)
{
    for (Density& density : densities)
        density = density.scaled(factor);
    return densities;
}

std::optional<ReferenceDensities> nearestReference(const Decomposition& modes, const std::vector<Density>& densities,
                                                   const ReferenceSet& references)
{
    if (modes.recipe.decomposition != DecompositionMethod::Eemd)
        return std::nullopt;
    try {
        const double factor = requireComparable(modes.signal, references.library);
        const std::vector<Match> matches = references.classifier->match(sd::packed(scaled(densities, factor)));
        ReferenceDensities nearest = densitiesOf(references, std::ranges::min(matches, {}, &Match::distance));
        nearest.densities = scaled(std::move(nearest.densities), 1 / factor);
        return nearest;
    } catch (const Error&) {
        return std::nullopt; // the diagnosis says why
    }
}

QStringList cautionsAbout(const Signal& signal, const LibraryContents& library)
{
    QStringList cautions;
    const QString unit = QString::fromStdString(signal.unit.empty() ? library.unit() : signal.unit);
    const bool someUnitIsUnknown =
        signal.unit.empty() ||
        std::ranges::any_of(library.spans, [](const LibrarySpan& span) { return span.unit.empty(); });
    if (someUnitIsUnknown && !unit.isEmpty())
        cautions +=
            Text::tr("The recording or a reference has no unit. The result holds only if all are in %1.").arg(unit);
    if (!signal.origin.simulated &&
        std::ranges::any_of(library.spans, [](const LibrarySpan& span) { return span.origin.simulated; }))
        cautions += Text::tr("The library holds simulated references, which say nothing about a real machine.");
    return cautions;
}

} // namespace

DiagnosisResult diagnose(const Signal& signal, std::shared_ptr<const ReferenceSet> references, const Progress& progress)
{
    const LibraryContents& library = references->library;
    DiagnosisResult result{inLibraryUnit(signal, library), std::move(references)};
    requireWholeSegment(signal, library.segmentSamples);
    result.diagnosis = diagnoseSegments(result.signal, library.segmentSamples, *result.references->classifier,
                                        result.references->recipe, progress);
    result.findings = findingsOf(result.diagnosis, library.classes);
    result.findings.cautions += cautionsAbout(signal, library);
    return result;
}

Figure compareSegment(const DiagnosisResult& result, size_t segment, size_t classIndex, const Progress& progress)
{
    const ReferenceSet& references = *result.references;
    const size_t length = result.diagnosis.segmentSamples;
    const Features features =
        sd::method().features(result.signal.slice({segment * length, length}), references.recipe, progress);
    const Match match = references.classifier->match(features)[classIndex];
    return densitiesFigure(sd::unpacked(features), Text::tr("Segment %1").arg(segment + 1),
                           densitiesOf(references, match), match, result.signal.unit);
}

Figure showModes(const Decomposition& modes, const ReferenceSet* references, const Progress& progress)
{
    const std::vector<Density> densities =
        sd::densitiesOf(modes, (references ? references->recipe : modes.recipe).bandwidth);
    return modesFigure(modes, densities, references ? nearestReference(modes, densities, *references) : std::nullopt,
                       progress);
}

} // namespace modescope
