#pragma once

#include "present/dossier.h"

#include <QObject>

class QAction;

namespace modescope {

class FigureView;
class Results;
class Workspace;

/// Opens the dialog for the figure as it is seen. `panel` is offered by itself too.
void exportFigure(FigureView& view, size_t panel, Workspace& workspace);

/// The actions that put results on paper. The window owns it.
class ExportCommands : public QObject {
    Q_OBJECT
public:
    ExportCommands(QWidget& window, Workspace& workspace, Results& results);

    QAction* const figure;
    QAction* const paperFigures;
    QAction* const report;

private:
    void exportShownFigure();
    void exportPaperFigures();
    void reportOnRecording();
    /// What the analyst writes on a subject is offered again for it, until the window closes.
    void openReport(const std::string& subject, const std::function<Dossier(const Progress&)>& gather);

    QWidget& m_window;
    Workspace& m_workspace;
    Results& m_results;
    std::map<std::string, ReportChoices> m_written;
};

} // namespace modescope
