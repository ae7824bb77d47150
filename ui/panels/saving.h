#pragma once

#include "base/progress.h"
#include "base/signal.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace modescope {

class Workspace;

/// Returns what the user should know about the file.
using FileWriter = std::function<std::vector<Message>(const std::string& path, const Progress&)>;

/// Writes in the background, never over an open recording, and says how it went.
void saveInBackground(Workspace& workspace, const QString& path, FileWriter write);

/// Asks where to, and writes the signal in the background. `signal` is called there.
void exportSignal(QWidget* parent, Workspace& workspace, const QString& title, const std::function<Signal()>& signal);

} // namespace modescope
