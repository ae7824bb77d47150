#pragma once

#include "io/import_spec.h"
#include "io/table/cells.h"
#include "io/table/text_file.h"

#include <string>
#include <vector>

namespace modescope {

enum class CellKind { Number, TimeOfDay, Other };

struct TableColumn {
    CellKind kind = CellKind::Other;
    std::string name;
    std::string unit;
    std::string unitInCells;  ///< If it is written after each number.
    std::string labelInCells; ///< If one is written before each number.
    std::string firstCell;

    /// Nothing unless the cell is a number as this column writes them.
    [[nodiscard]] std::optional<double> numberIn(std::string_view cell, char decimalMark) const;
};

/// What the first lines of a table show about all of it.
struct TableLayout {
    Dialect dialect;
    size_t headerRow = 0;  ///< From 1. 0 if there is none.
    size_t dataOffset = 0; ///< In bytes.
    size_t dataLine = 1;
    std::vector<TableColumn> columns;
    std::vector<std::string> preamble; ///< The lines above the data, and settings written beside it.
    bool signalsRunAcross = false;     ///< Each signal is one long row.
};

/// Follows the spec and guesses the rest. Throws if the text is no table of numbers, or could be read in two ways.
[[nodiscard]] TableLayout findLayout(const TextFile& text, const TableSpec& spec);

} // namespace modescope
