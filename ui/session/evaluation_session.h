#pragma once

#include "io/evaluation_source.h"
#include "session/computation.h"
#include "session/workspace.h"
#include "workflow/evaluate.h"

namespace modescope {

struct Sheet;

/// An evaluation that follows its settings. Other references or draws decompose nothing again.
class EvaluationSession : public QObject {
    Q_OBJECT
public:
    explicit EvaluationSession(Workspace& workspace);

    [[nodiscard]] const EvaluationSource& source() const { return m_source; }
    void setSource(const EvaluationSource& source);
    [[nodiscard]] const EvaluationPlan& plan() const { return m_plan; }
    void setPlan(const EvaluationPlan& plan);

    void setLookedAt(bool isLookedAt);
    void forgetFailures();

    /// Opens its recording and selects it. The evaluation must have a value.
    void open(SegmentPlace place);
    /// For a job: it makes the figures of both papers. The evaluation must be ready.
    [[nodiscard]] std::function<std::vector<Sheet>(const Progress&)> paperWork() const;

    Computation<PreparedEvaluation> prepared;
    Computation<Evaluation> result;

Q_SIGNALS:
    void settingsChanged();

private:
    void refresh();
    void refreshResult();

    Workspace& m_workspace;
    EvaluationSource m_source;
    EvaluationPlan m_plan;
    bool m_isLookedAt = false;
};

} // namespace modescope
