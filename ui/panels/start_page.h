#pragma once

#include "panels/commands.h"

#include <QWidget>

class QVBoxLayout;

namespace modescope {

class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(const Commands& commands);

    void setRecentFiles(const QStringList& paths);

Q_SIGNALS:
    void recentFileChosen(const QString& path);

private:
    QWidget* m_recent;
    QVBoxLayout* m_recentRows;
};

} // namespace modescope
