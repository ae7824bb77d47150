#pragma once

#include "io/recording.h"
#include "io/row_blocks.h"
#include "io/table/layout.h"

namespace modescope {

/// The rows of a table. Opening only counts them, block by block; their numbers are read when they are asked for.
class TableBody {
public:
    TableBody(TextFile text, TableLayout layout, const Progress& progress);
    Q_DISABLE_COPY_MOVE(TableBody)
    ~TableBody() = default;

    [[nodiscard]] const TableLayout& layout() const { return m_layout; }
    [[nodiscard]] const std::string& path() const { return m_text.path(); }
    [[nodiscard]] size_t rows() const { return m_values->rows(); }
    /// Up to the column's last number.
    [[nodiscard]] size_t length(size_t column) const { return m_lengths[column]; }

    /// NaN for what is no number. A time of day is in seconds.
    [[nodiscard]] std::vector<double> read(size_t column, Span span, const Progress& progress = {}) const
    {
        return m_values->read(column, span, progress);
    }

    struct Cell {
        size_t line;
        std::string text;
    };
    [[nodiscard]] Cell cellAt(size_t column, size_t row) const;

private:
    /// The lines that start within the block's bytes.
    [[nodiscard]] QByteArray blockText(size_t block) const;
    [[nodiscard]] std::vector<size_t> countRows(const Progress& progress);
    void findLengths(const Progress& progress);
    [[nodiscard]] RowBlocks::Columns parse(size_t block, std::optional<size_t> only) const;
    void parseRow(std::string_view line, std::span<double> row) const;

    TextFile m_text;
    TableLayout m_layout;
    std::vector<size_t> m_firstLines;
    std::vector<size_t> m_lengths;
    std::unique_ptr<RowBlocks> m_values;
};

[[nodiscard]] Error raggedTable(const std::string& path);

} // namespace modescope
