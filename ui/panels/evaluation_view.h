#pragma once

#include "present/evaluation_report.h"

#include <QWidget>

class QLabel;

namespace modescope {

class EvaluationSession;
class FigureView;
class TableView;
class Workspace;

/// The accuracy of each method, and for the chosen one its confusion matrix, curves and verdicts.
class EvaluationView : public QWidget {
    Q_OBJECT
public:
    EvaluationView(Workspace& workspace, EvaluationSession& session, QAction* exportFigures);

private:
    [[nodiscard]] QWidget* makeConfusionPage();
    [[nodiscard]] QWidget* makeVerdictPage();
    [[nodiscard]] const Score& score() const;
    void showEvaluation();
    void showMethod();
    void listSegments(const QModelIndex& cell);
    void saveOutcomes();

    Workspace& m_workspace;
    EvaluationSession& m_session;
    std::shared_ptr<const Evaluation> m_shown;
    QLabel* m_name;
    QLabel* m_summary;
    QLabel* m_cautions;
    TableView* m_methods;
    FigureView* m_bars;
    FigureView* m_curves;
    TableView* m_confusion;
    QLabel* m_cellName;
    TableView* m_segments;
    TableView* m_verdicts;
    std::vector<SegmentPlace> m_listed;
};

} // namespace modescope
