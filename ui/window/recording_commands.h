#pragma once

namespace modescope {

struct CommandContext;
struct Commands;

/// Fills in the commands that open, describe and export recordings.
void addRecordingCommands(Commands& commands, const CommandContext& context);

} // namespace modescope
