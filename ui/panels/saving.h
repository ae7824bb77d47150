#pragma once

#include "base/progress.h"
#include "base/signal.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace modescope {

class Workspace;

/// Each filter is like "CSV table (*.csv)", and its ending is added to a name that has none.
void askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters,
                    const std::function<void(const QString& path)>& then);

/// For a file that exists. The search starts in the folder of `beside`.
void askForFile(QWidget* parent, const QString& title, const QString& beside, const QString& filter,
                const std::function<void(const QString& path)>& then);

/// Returns what the user should know about the file.
using FileWriter = std::function<std::vector<Message>(const std::string& path, const Progress&)>;

/// Writes in the background, never over an open recording, and says how it went.
void saveInBackground(Workspace& workspace, const QString& path, FileWriter write);

/// Asks where to, and writes the signal in the background. `signal` is called there.
void exportSignal(QWidget* parent, Workspace& workspace, const QString& title, const std::function<Signal()>& signal);

} // namespace modescope
