#pragma once

#include "base/progress.h"
#include "present/report.h"

#include <functional>

namespace modescope {

class CsvWriter;

/// A figure or a table that becomes a file of its own.
struct Sheet {
    std::string key; ///< Tells its file from those of the same set. May be empty.
    QString name;
    std::variant<Figure, Report::Table> shown;
    std::function<void(CsvWriter&, const Progress&)> writeData; ///< At full precision.

    [[nodiscard]] static Sheet of(Figure figure, std::string key = {}, QString name = {});

    /// "out.png" and the key "curves" give "out-curves.png".
    [[nodiscard]] std::string pathFor(std::string pattern) const;
};

} // namespace modescope
