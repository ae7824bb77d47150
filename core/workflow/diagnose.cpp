#include "workflow/diagnose.h"

#include "analysis/parallel.h"
#include "io/library/library.h"
#include "present/text.h"
#include "workflow/doubts.h"

#include <algorithm>

namespace modescope {

std::string DiagnosisResult::verdictLabel() const
{
    return verdict().classIndex ? classOf(*verdict().classIndex).label : std::string();
}

size_t DiagnosisResult::telltaleSegment() const
{
    if (verdict().isIntermittent)
        return std::ranges::find(verdict().exceptions, verdict().classIndex, &Exception::classIndex)->segment;
    const std::vector<SegmentResult>& all = diagnosis().segments;
    return static_cast<size_t>(std::ranges::find(all, diagnosis().nearest().classIndex, &SegmentResult::nearest) -
                               all.begin());
}

std::vector<size_t> DiagnosisResult::rivals() const
{
    const auto isHealthyClass = [this](size_t classIndex) { return classOf(classIndex).isHealthy(); };
    std::vector<size_t> found;
    for (const ClassResult& entry : diagnosis().ranking) {
        if (entry.classIndex != verdict().classIndex &&
            (found.empty() || (isHealthyClass(entry.classIndex) && std::ranges::none_of(found, isHealthyClass))))
            found.push_back(entry.classIndex);
    }
    return found;
}

QString DiagnosisResult::whyNot(size_t classIndex) const
{
    QStringList channelNames;
    for (size_t channel = 0; channel < segments->measure.channels.size(); ++channel)
        channelNames += QString::fromStdString(segments->compared(channel).origin.channel);
    return contrastText(contrastWith(classIndex), classOf(classIndex), segments->measure.rateHz, channelNames);
}

QList<QStringList> DiagnosisResult::rankingTable() const
{
    QList<QStringList> rows{{Text::tr("Class"), Text::tr("Segments"), Text::tr("Mean distance")}};
    for (const ClassResult& entry : diagnosis().ranking)
        rows += {QString::fromStdString(classOf(entry.classIndex).label), countText(entry.votes),
                 distanceText(entry.meanDistance)};
    return rows;
}

Agreement DiagnosisResult::agreementWith(const BearingAssessment& bearings) const
{
    return agreementWithLibrary(bearings, verdictLabel(), isHealthy());
}

Contrast DiagnosisResult::contrastWith(size_t classIndex) const
{
    const Diagnoser& diagnoser = *references->diagnoser;
    const int withDensities = method == ArSvmMethod ? opinions.begin()->first : method;
    return {verdict().isIntermittent
                ? diagnoser.diagnose({segments->features[telltaleSegment()]}, withDensities).decisiveImfs(classIndex)
                : opinions.at(withDensities).decisiveImfs(classIndex),
            diagnoser.yardstick().differences(verdict().signature, classIndex)};
}

DiagnosisResult diagnose(std::shared_ptr<const Segments> segments, const Conditions& conditions,
                         std::shared_ptr<const ReferenceSet> references, int method, const Progress& progress)
{
    const Diagnoser& diagnoser = *references->diagnoser;
    const Measure& measure = segments->measure;
    Signals recording = segments->recording;
    recording.front().conditions = conditions;
    const auto shaftRpm = references->competition.usesSpeed ? conditions.shaftRpm : std::nullopt;
    DiagnosisResult result{std::move(segments), std::move(references), shaftRpm, method};

    const std::vector<SegmentFeatures> features = result.segments->at(shaftRpm);
    QStringList ourDoubts;
    for (const auto& [index, classifier] : diagnoser.classifiers()) {
        Diagnosis& opinion = result.opinions[index] = diagnoser.diagnose(
            features, index, progress.part(1.0 / static_cast<double>(diagnoser.classifiers().size())));
        const QStringList doubts = doubtsAbout(recording, measure, *result.references,
                                               opinion.verdict.classIndex.value_or(opinion.nearest().classIndex));
        opinion.verdict.confidence = lowered(opinion.verdict.confidence, static_cast<size_t>(doubts.size()));
        if (index == method)
            ourDoubts = doubts;
    }
    result.findings = findingsOf(result.opinions, method, result.references->library.classes,
                                 diagnoser.referencesOf(result.diagnosis().nearest().classIndex));
    result.findings.cautions += ourDoubts;
    result.findings.notes = adjustmentsFor(recording, measure, *result.references);
    return result;
}

LibraryDiagnoser::LibraryDiagnoser(const std::string& path, const Recipe& recipe, bool compareMethods)
    : m_library(Library(path).contents()),
      m_recipe(recipe),
      m_methods(compareMethods ? allMethods() : Methods{recipe.method})
{
    requireReferences(m_library);
}

DiagnosisResult LibraryDiagnoser::operator()(const Signals& recording, const Progress& progress)
{
    const Terms terms = termsFor(recording, m_library);
    auto segments = std::make_shared<const Segments>(
        segmentsOf(recording, terms.recording, featuresFor(m_methods), m_recipe, progress.part(0.85)));
    return diagnose(std::move(segments), recording.front().conditions,
                    referencesFor(terms.references, progress.part(0.1)), m_recipe.method, progress.part(0.05));
}

std::shared_ptr<const ReferenceSet> LibraryDiagnoser::referencesFor(const Competition& competition,
                                                                    const Progress& progress)
{
    const std::scoped_lock lock(m_mutex);
    if (m_references && m_references->competition == competition) {
        progress.advance(1.0);
        return m_references;
    }
    // Isolated, or this thread could take up another recording while it waits, and wait for its own lock.
    isolated([&] {
        m_references =
            std::make_shared<const ReferenceSet>(loadReferences(m_library, competition, m_recipe, m_methods, progress));
    });
    return m_references;
}

} // namespace modescope
