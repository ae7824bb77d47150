#pragma once

#include "present/sheet.h"
#include "render/drawing.h"

namespace modescope {

// These may run on any thread. The ending of a path chooses the format, and the file gets all or stays as it was. They
// return what the user should know about it.

inline const std::vector<std::string> sheetEndings{"pdf", "svg", "png", "csv"};
inline const std::vector<std::string> reportEndings{"pdf", "html"};

[[nodiscard]] Drawing drawingOf(const Sheet& sheet, const PrintStyle& style);

std::vector<Message> saveSheet(const std::string& path, const Sheet& sheet, const PrintStyle& style,
                               const Progress& progress = {});
std::vector<Message> saveReport(const std::string& path, const Report& report, const Progress& progress = {});

} // namespace modescope
