#pragma once

#include <QList>

class QAction;
class QWidget;

namespace modescope {

class Autosave;
struct CommandContext;
class ProjectDocument;

/// Open, save, save as and close, for the File menu. The window owns them.
[[nodiscard]] QList<QAction*> projectActions(const CommandContext& context, ProjectDocument& document);

/// Unsaved work that can be restored, missing and changed recordings, and another program's change.
[[nodiscard]] QWidget* projectBanners(QWidget& window, ProjectDocument& document, Autosave& autosave);

} // namespace modescope
