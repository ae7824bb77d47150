#pragma once

#include "analysis/decomposition.h"
#include "io/csv_writer.h"
#include "present/figure.h"

namespace modescope {

/// Columns time, imf1 ... imfK and residue, at full precision.
void writeModes(CsvWriter& csv, const Decomposition& modes, const Progress& progress = {});

/// The numbers behind a panel: a column for each trace, after a column of x wherever that changes.
/// A heat map has a row for each x and a column for each y.
void writePanel(CsvWriter& csv, const Panel& panel, const Progress& progress = {});

/// Likewise of all its panels, side by side, each heading after its panel's name.
void writeFigure(CsvWriter& csv, const Figure& figure, const Progress& progress = {});

} // namespace modescope
