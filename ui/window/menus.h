#pragma once

#include <QList>

class QAction;
class QMenuBar;
class QWidget;

namespace modescope {

struct CommandContext;
struct Commands;
class Workbench;

void fillMenus(QMenuBar& bar, const CommandContext& context, const Commands& commands,
               const QList<QAction*>& projectActions, Workbench& workbench, QWidget* recordingsPanel,
               QWidget* settingsPanel);

} // namespace modescope
