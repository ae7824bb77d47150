#pragma once

#include "io/counting_order.h"
#include "session/batch_session.h"

#include <QAbstractTableModel>

namespace modescope {

/// A batch's rows, kept sorted as they arrive. It has every BatchColumn.
class BatchModel : public QAbstractTableModel {
public:
    /// It takes its colours from `view`, which owns it.
    BatchModel(const BatchSession& session, QWidget* view);

    /// Among the session's rows.
    [[nodiscard]] const std::vector<size_t>& order() const { return m_order; }
    [[nodiscard]] const BatchRow& rowAt(const QModelIndex& index) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    /// Empty cells come last either way, and equal ones worst first.
    void sort(int column, Qt::SortOrder direction) override;

private:
    struct Key {
        Urgency urgency;
        std::optional<double> number;
        std::optional<QCollatorSortKey> text;
    };

    [[nodiscard]] Key keyOf(const BatchRow& row) const;
    [[nodiscard]] bool isBefore(size_t a, size_t b) const;
    void takeNewRows();
    /// Sorts those from `firstUnsorted` on into the others. The selection stays with its row.
    void rearrange(size_t firstUnsorted);

    const BatchSession& m_session;
    QWidget* m_view;
    std::vector<size_t> m_order;
    std::vector<Key> m_keys;
    BatchColumn m_column = BatchColumn::Status;
    bool m_isAscending = true;
    CountingOrder m_counting;
};

} // namespace modescope
