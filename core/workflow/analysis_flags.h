#pragma once

#include "present/command_line.h"
#include "workflow/batch_settings.h"

namespace modescope {

/// The flags by which recordings are read and judged.
void addAnalysis(CommandLine& command, const BatchSettings& settings, const std::vector<std::string>& catalogues);

} // namespace modescope
