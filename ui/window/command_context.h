#pragma once

#include "session/results.h"

#include <QKeySequence>

class QAction;
class QMenu;
class QWidget;

namespace modescope {

/// What the window's commands work on. All of it lives as long as the window.
struct CommandContext {
    QWidget* window;
    Workspace& workspace;
    Results& results;

    /// The window owns it. It is enabled while `isUsable`, and takes in what is being typed in a field before it acts.
    [[nodiscard]] QAction* command(const QString& name, const QKeySequence& keys, const QString& help,
                                   const std::function<void()>& act, const std::function<bool()>& isUsable = {}) const;

    // For `isUsable`.
    [[nodiscard]] std::function<bool()> hasRecording() const;
    [[nodiscard]] std::function<bool()> hasChannel() const;
};

/// One of the menu's items that exclude each other.
void addChoice(QMenu& menu, const QString& name, bool isChosen, const std::function<void()>& choose);

} // namespace modescope
