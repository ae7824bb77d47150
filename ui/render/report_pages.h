#pragma once

#include "base/progress.h"
#include "present/report.h"
#include "render/drawing.h"

namespace modescope {

// These drawings must stay on the thread that made them, which may be any.

/// The report, broken into numbered pages.
[[nodiscard]] std::vector<Drawing> pagesOf(const Report& report, const Progress& progress = {});

/// Under its caption, and set smaller than the style asks if it would be too wide otherwise.
[[nodiscard]] Drawing drawingOf(const Report::Table& table, const PrintStyle& style);

} // namespace modescope
