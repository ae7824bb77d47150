#pragma once

#include "base/message.h"
#include "base/progress.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace modescope {

class Workspace;

/// Each filter is like "CSV table (*.csv)", and its ending is added to a name that has none.
void askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters,
                    const std::function<void(const QString& path)>& then);

/// Returns what the user should know about the file.
using FileWriter = std::function<std::vector<Message>(const std::string& path, const Progress&)>;

/// Writes in the background, never over an open recording, and says how it went.
void saveInBackground(Workspace& workspace, const QString& path, FileWriter write);

} // namespace modescope
