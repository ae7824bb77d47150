#pragma once

#include "io/batch/batch_row.h"

#include <QFile>

#include <unordered_map>

namespace modescope {

/// The rows of a run that has not finished, in a file in the user's cache folder. Each is written as it is made, so
/// even a run that is killed can be taken up again. Only an index is held in memory.
class Journal {
public:
    /// Runs of the same name share one.
    explicit Journal(const QByteArray& name);

    /// Whether all rows so far could be kept.
    [[nodiscard]] bool isWorking() const { return m_file.isOpen(); }
    [[nodiscard]] QString path() const { return m_path; }

    /// Among the rows that were there at first. Any thread may ask.
    [[nodiscard]] std::optional<BatchRow> find(const std::string& path) const;
    void add(const BatchRow& row);
    void remove();

private:
    QString m_path;
    QFile m_file;
    std::unordered_map<size_t, qint64> m_offsets; ///< By the hash of a recording's path.
};

} // namespace modescope
