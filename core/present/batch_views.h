#pragma once

#include "io/batch/batch_row.h"

#include <set>

namespace modescope {

[[nodiscard]] QString statusName(Status status);
/// "2026-04-03 14:30:00"
[[nodiscard]] QString dateText(const std::string& isoDate);
/// Its error; or what is missing, and its warnings.
[[nodiscard]] QStringList rowRemarks(const BatchRow& row);

/// Those, after its verdicts.
[[nodiscard]] QStringList rowSentences(const BatchRow& row);

/// In the order of the table. Those from Velocity to Kurtosis hold numbers.
enum class BatchColumn {
    Status,
    File,
    Machine,
    Point,
    Channel,
    Date,
    Verdict,
    Confidence,
    Bearing,
    Zone,
    Velocity,
    Rms,
    Peak,
    CrestFactor,
    Kurtosis,
    Remarks
};
inline constexpr size_t batchColumnCount = static_cast<size_t>(BatchColumn::Remarks) + 1;

[[nodiscard]] bool holdsNumbers(BatchColumn column);
[[nodiscard]] QString columnName(BatchColumn column);
/// To sort by. Nothing for text, and for an empty cell.
[[nodiscard]] std::optional<double> cellNumber(const BatchRow& row, BatchColumn column);

/// What can be said of rows as a whole. It is told of each as it comes, and keeps none.
class BatchOverview {
public:
    BatchOverview() = default;
    explicit BatchOverview(const BatchRows& rows);

    void add(const BatchRow& row);

    [[nodiscard]] size_t rows() const;
    [[nodiscard]] size_t count(Status status) const { return m_counts[static_cast<size_t>(status)]; }
    /// "51 recordings: 3 alerts, 1 unreadable and 47 with no finding."
    [[nodiscard]] QString summary() const;
    /// Mixed settings, simulated data, and what it would take to judge the rows that are not.
    [[nodiscard]] QStringList cautions() const;

    /// Those that some row has something for.
    [[nodiscard]] std::vector<BatchColumn> columns() const;
    /// A file is named without the folder that all share.
    [[nodiscard]] QString cell(const BatchRow& row, BatchColumn column) const;

private:
    std::array<size_t, static_cast<size_t>(Status::NotJudged) + 1> m_counts{};
    std::array<bool, batchColumnCount> m_isFilled{};
    std::optional<std::string> m_folder;
    std::optional<QString> m_channel;
    std::set<size_t> m_settings;
    bool m_hasSimulated = false;
    bool m_hasPartialVelocity = false;
};

/// Headings, then the rows worst first.
[[nodiscard]] QList<QStringList> batchTable(const BatchRows& rows, const std::vector<BatchColumn>& columns);

} // namespace modescope
