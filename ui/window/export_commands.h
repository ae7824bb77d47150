#pragma once

#include <cstddef>

namespace modescope {

struct CommandContext;
struct Commands;
class FigureView;
class Workspace;

/// Opens the dialog for the figure as it is seen. Each panel is offered by itself too, `panel` first.
void exportFigure(FigureView& view, size_t panel, Workspace& workspace);

/// The actions that put results on paper. The window owns them.
void addExportCommands(Commands& commands, const CommandContext& context);

} // namespace modescope
