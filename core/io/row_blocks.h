#pragma once

#include "base/progress.h"
#include "base/samples.h"

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace modescope {

/// Reads columns from a file that stores rows, one block of rows at a time, on all cores.
/// The latest blocks are kept: a small file is decoded once, and a large one never lies in memory whole.
class RowBlocks {
public:
    using Columns = std::vector<std::vector<double>>;
    /// Given `only`, it may leave all other columns empty. Is called from several threads at once.
    using Decoder = std::function<Columns(size_t block, std::optional<size_t> only)>;

    /// `firstRows` has each block's first row, and then the number of rows.
    RowBlocks(std::vector<size_t> firstRows, size_t columns, Decoder decode);

    [[nodiscard]] size_t rows() const { return m_firstRows.back(); }
    [[nodiscard]] size_t blockOf(size_t row) const;
    [[nodiscard]] size_t firstRow(size_t block) const { return m_firstRows[block]; }

    [[nodiscard]] std::vector<double> read(size_t column, Span span, const Progress& progress) const;

    static constexpr size_t mostValuesKept = 4'000'000;

private:
    struct Kept {
        size_t block;
        std::shared_ptr<const Columns> columns;
    };

    [[nodiscard]] size_t valuesIn(size_t block) const
    {
        return m_columns * (m_firstRows[block + 1] - m_firstRows[block]);
    }
    [[nodiscard]] std::shared_ptr<const Columns> decoded(size_t block) const;

    std::vector<size_t> m_firstRows;
    size_t m_columns;
    Decoder m_decode;
    mutable std::mutex m_mutex;
    mutable std::deque<Kept> m_kept;
    mutable size_t m_valuesKept = 0;
};

} // namespace modescope
