#pragma once

#include "present/dossier.h"
#include "workflow/study.h"

namespace modescope {

/// All that a report on one recording can hold. A part that cannot be had says why, and costs only itself.
[[nodiscard]] Dossier examine(Study& study, const Progress& progress = {});

} // namespace modescope
