#pragma once

#include "analysis/decomposition.h"
#include "session/computation.h"
#include "session/workspace.h"
#include "workflow/diagnose.h"

#include <QTimer>

namespace modescope {

/// The current channel, in memory.
struct LoadedChannel {
    Recording recording; ///< With only that channel.
    std::shared_ptr<const Figure> overview;
    QStringList warnings;
};

/// Keeps every result in step with the workspace. Nothing is computed for a view that is hidden, or twice for the same
/// inputs.
class Results : public QObject {
    Q_OBJECT
public:
    enum class View { Signal, Modes, Diagnosis, Library };

    explicit Results(Workspace& workspace);

    void setVisibleView(View view);
    /// Tries again whatever was cancelled or failed.
    void resume();

    /// Whose reference the densities are compared with. Without one, the verdict's.
    void setComparedClass(std::optional<size_t> classIndex);
    /// Selects it, unless the selection is what is being diagnosed.
    void compareSegment(size_t index);
    /// These two need the diagnosis to have a value.
    [[nodiscard]] size_t comparedClass() const;
    /// The one under the middle of the selection, unless another was chosen.
    [[nodiscard]] size_t comparedSegment() const;

    /// Whether all that is in view has caught up with the workspace.
    [[nodiscard]] bool isSettled() const;

    Computation<LoadedChannel> channel;
    Computation<Figure> signalFigure;
    Computation<Decomposition> decomposition;
    Computation<Figure> modesFigure;
    Computation<ReferenceSet> references;
    Computation<DiagnosisResult> diagnosis;
    Computation<Figure> comparison;

private:
    /// During a drag, the selection is taken up on a beat. Otherwise each job would be cancelled by the next.
    void takeSelection();
    void refresh();
    void refreshChannel();
    void refreshReferences();
    void refreshSelection();
    void refreshModesFigure();
    void refreshDiagnosis();
    void refreshComparison();

    Workspace& m_workspace;
    View m_view = View::Signal;
    std::optional<size_t> m_comparedClass;
    std::optional<size_t> m_comparedSegment;
    Span m_selection; ///< The workspace's, as of the last beat.
    QTimer m_beat;
};

} // namespace modescope
