#pragma once

#include "present/agreement.h"
#include "session/batch_session.h"
#include "session/curation_results.h"
#include "session/diagnosis_results.h"
#include "session/evaluation_session.h"
#include "session/machine_results.h"
#include "session/mode_results.h"
#include "session/spectrum_results.h"

#include <QTimer>

namespace modescope {

/// Keeps every result in step with the workspace. Nothing is computed for a view that is hidden, or twice for the same
/// inputs.
class Results : public QObject {
    Q_OBJECT
public:
    enum class View { Signal, Modes, Spectra, Faults, Gears, Diagnosis, Library, Evaluation, Batch, Trend };

    [[nodiscard]] static bool isOfBatch(View view) { return view == View::Batch || view == View::Trend; }

    explicit Results(Workspace& workspace);

    [[nodiscard]] View visibleView() const { return m_view; }
    void setVisibleView(View view);
    /// Tries again whatever was cancelled or failed.
    void resume();

    /// Whether all that is in view has caught up with the workspace.
    [[nodiscard]] bool isSettled() const;

    /// Between the bearing verdict and the library's, while there are both.
    [[nodiscard]] std::optional<Agreement> agreement() const;

    Computation<LoadedChannel> channel;
    Computation<Figure> signalFigure;
    DiagnosisResults diagnosis;
    ModeResults modes;
    SpectrumResults spectrum;
    MachineResults machine;
    CurationResults curation;
    EvaluationSession evaluation;
    BatchSession batch;

Q_SIGNALS:
    /// The bearing verdict or the library's.
    void verdictsChanged();
    void viewRequested(modescope::Results::View view);

private:
    /// During a drag, the selection is taken up on a beat. Otherwise each job would be cancelled by the next.
    void takeSelection();
    void refresh();
    void refreshChannel();
    void refreshViews();
    void refreshSpectrum();
    [[nodiscard]] Span analysedSpan() const;

    Workspace& m_workspace;
    View m_view = View::Signal;
    Span m_selection; ///< The workspace's, as of the last beat.
    QTimer m_beat;
};

} // namespace modescope
