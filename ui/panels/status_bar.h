#pragma once

#include "render/figure_view.h"

#include <QStatusBar>
#include <QTimer>

class QLabel;
class QProgressBar;

namespace modescope {

class Workspace;

/// The selection's facts, the readout, and the progress of long work with the button that cancels it.
class StatusBar : public QStatusBar {
    Q_OBJECT
public:
    explicit StatusBar(Workspace& workspace);

    void showReadout(const Figure& figure, const std::optional<Readout>& readout);

private:
    void showFacts();
    void showWork();

    Workspace& m_workspace;
    QLabel* m_facts;
    QLabel* m_readout;
    QWidget* m_work;
    QLabel* m_workName;
    QProgressBar* m_progress;
    QTimer m_poll;
};

} // namespace modescope
