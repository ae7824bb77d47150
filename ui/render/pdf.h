#pragma once

#include "base/progress.h"
#include "render/drawing.h"

namespace modescope {

/// A page for each drawing, all of the first one's size.
[[nodiscard]] QByteArray pdfOf(const std::vector<Drawing>& pages, const QString& title, double columnsPerUnit,
                               const Progress& progress = {});

} // namespace modescope
