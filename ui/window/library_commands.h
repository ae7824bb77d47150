#pragma once

namespace modescope {

struct CommandContext;
struct Commands;

/// Fills in the commands that make and curate the library.
void addLibraryCommands(Commands& commands, const CommandContext& context);

} // namespace modescope
