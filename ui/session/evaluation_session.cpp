#include "session/evaluation_session.h"

#include "workflow/paper_sheets.h"
#include "workflow/read_labelled.h"

namespace modescope {
namespace {

std::pair<LabelledFiles, RecordingLoader> filesOf(const EvaluationSource& source, const EvaluationPlan& plan)
{
    const LabelledFiles files = filesToEvaluate(source.path.toStdString(), plan.protocol, source.load.toStdString());
    const std::string channels = source.channels.trimmed().isEmpty() ? files.channel : source.channels.toStdString();
    return {files, loaderFor(channels, {.rateHz = source.rateHz ? source.rateHz : files.rateHz})};
}

} // namespace

EvaluationSession::EvaluationSession(Workspace& workspace)
    : prepared(workspace.jobs(), tr("Decomposing the recordings")),
      result(workspace.jobs(), tr("Evaluating")),
      m_workspace(workspace)
{
    connect(this, &EvaluationSession::settingsChanged, this, &EvaluationSession::refresh);
    connect(&workspace, &Workspace::settingsChanged, this, &EvaluationSession::refresh);
    connect(&prepared, &ComputationBase::changed, this, &EvaluationSession::refreshResult);
}

void EvaluationSession::setSource(const EvaluationSource& source)
{
    if (std::exchange(m_source, source) != source)
        Q_EMIT settingsChanged();
}

void EvaluationSession::setPlan(const EvaluationPlan& plan)
{
    if (std::exchange(m_plan, plan) != plan)
        Q_EMIT settingsChanged();
}

void EvaluationSession::setLookedAt(bool isLookedAt)
{
    m_isLookedAt = isLookedAt;
    refresh();
}

void EvaluationSession::forgetFailures()
{
    modescope::forgetFailures({&prepared, &result});
}

void EvaluationSession::open(SegmentPlace place)
{
    const Evaluation::Source& source = result.value()->recordings[place.recording];
    m_workspace.openAt(source.origin, source.rateHz, source.span(place.segment));
}

std::function<std::vector<Sheet>(const Progress&)> EvaluationSession::paperWork() const
{
    return [data = prepared.value(), evaluation = result.value(), source = m_source](const Progress& progress) {
        return paperSheets(*data, *evaluation, filesOf(source, evaluation->plan).second, progress);
    };
}

void EvaluationSession::refresh()
{
    if (m_source.path.isEmpty())
        return prepared.rest();
    const Recipe recipe = m_workspace.recipe();
    prepared.want(
        std::tuple(m_source, m_plan.protocol, m_plan.segmentSamples, m_plan.mostSegments,
                   featuresKey(featuresFor(m_plan.chosenMethods()), recipe)),
        [source = m_source, plan = m_plan, recipe](const Progress& progress) {
            const auto [files, load] = filesOf(source, plan);
            return prepareEvaluation(files, load, plan, recipe, progress);
        },
        m_isLookedAt);
    refreshResult();
}

void EvaluationSession::refreshResult()
{
    if (!result.follows(prepared))
        return;
    const Recipe recipe = m_workspace.recipe();
    result.want(
        std::tuple(prepared.value(), m_plan, settingsKey(m_plan.chosenMethods(), recipe), recipe.seed),
        [data = prepared.value(), plan = m_plan, recipe](const Progress& progress) {
            return evaluate(*data, plan, recipe, progress);
        },
        m_isLookedAt);
}

} // namespace modescope
