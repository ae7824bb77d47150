#pragma once

#include "io/library/contents.h"
#include "panels/commands.h"

#include <QStackedWidget>

class QLabel;
class QTreeWidget;

namespace modescope {

class EmptyState;
class Workspace;

/// The classes of the library, and their references.
class LibraryView : public QStackedWidget {
    Q_OBJECT
public:
    LibraryView(Workspace& workspace, const Commands& commands);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeList(const Commands& commands);
    void showLibrary();
    void fill();
    [[nodiscard]] std::vector<ReferenceId> selectedIds() const;

    Workspace& m_workspace;
    std::shared_ptr<const LibraryContents> m_shown;
    EmptyState* m_empty;
    QLabel* m_name;
    QLabel* m_summary;
    QTreeWidget* m_tree;
};

} // namespace modescope
