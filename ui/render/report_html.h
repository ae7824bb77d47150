#pragma once

#include "present/report.h"

namespace modescope {

/// A web page that needs no other file, and runs nothing.
[[nodiscard]] QByteArray reportHtml(const Report& report);

} // namespace modescope
