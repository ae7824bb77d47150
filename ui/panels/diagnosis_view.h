#pragma once

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace modescope {

class FigureView;
class Results;

/// The verdict, the ranked distances, the SD curves, and one segment's densities over a reference's.
class DiagnosisView : public QWidget {
    Q_OBJECT
public:
    explicit DiagnosisView(Results& results);

    void setStale(bool stale);

protected:
    void changeEvent(QEvent* event) override;

private:
    void showResult();
    void fillRanking();
    void showCurves();
    void selectSegment(double number);

    Results& m_results;
    QLabel* m_marker;
    QLabel* m_verdict;
    QLabel* m_reason;
    QLabel* m_cautions;
    QTreeWidget* m_ranking;
    FigureView* m_curves;
};

} // namespace modescope
