#pragma once

#include "panels/commands.h"

#include <QWidget>

class QTreeWidget;

namespace modescope {

class Results;
class Workspace;

/// The open recordings with their channels, and what was found in the current one.
class RecordingsPanel : public QWidget {
    Q_OBJECT
public:
    RecordingsPanel(Workspace& workspace, Results& results, const Commands& commands);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void fill();
    /// Those that the library has get their class's marker.
    void markClasses();
    void markCurrent();

    Workspace& m_workspace;
    QTreeWidget* m_tree;
};

} // namespace modescope
