#include "io/batch/journal.h"

#include "io/batch/result_files.h"
#include "io/batch/row_json.h"
#include "io/project/checksum.h"

#include <QDir>
#include <QStandardPaths>

namespace modescope {
namespace {

constexpr int daysKept = 30;

std::optional<BatchRow> nextRow(QFile& file)
{
    try {
        return rowFromLine(file.readLine(longestResultLine));
    } catch (const Error&) {
        return std::nullopt; // it is made again
    }
}

void forgetAbandonedRuns(const QDir& folder)
{
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-daysKept);
    for (const QFileInfo& file : folder.entryInfoList({"*.jsonl"}, QDir::Files, QDir::NoSort)) {
        if (file.lastModified() < oldest)
            QFile::remove(file.filePath());
    }
}

} // namespace

Journal::Journal(const QByteArray& name)
{
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/modescope/batch");
    m_path = folder.filePath(QString::fromStdString(sha256Of(name)) + ".jsonl");
    folder.mkpath(".");
    forgetAbandonedRuns(folder);
    QFile earlier(m_path);
    const bool isResumed = earlier.open(QIODevice::ReadOnly);
    for (qint64 offset = -1; isResumed && !earlier.atEnd() && earlier.pos() > offset;) {
        offset = earlier.pos();
        if (const auto row = nextRow(earlier))
            m_offsets[qHash(row->path, 0)] = offset;
    }
    // Lines are only ever appended, and whole, so two runs at once do each other no harm.
    m_file.setFileName(m_path);
    if (m_file.open(QIODevice::Append | QIODevice::Unbuffered, QFile::ReadOwner | QFile::WriteOwner) && isResumed)
        m_file.write("\n"); // after a line that may be torn
}

std::optional<BatchRow> Journal::find(const std::string& path) const
{
    const auto found = m_offsets.find(qHash(path, 0));
    if (found == m_offsets.end())
        return std::nullopt;
    QFile file(m_path);
    auto row = file.open(QIODevice::ReadOnly) && file.seek(found->second) ? nextRow(file) : std::nullopt;
    if (row && row->path != path)
        row.reset();
    return row;
}

void Journal::add(const BatchRow& row)
{
    const QByteArray line = jsonLine(row);
    if (isWorking() && m_file.write(line) != line.size())
        m_file.close();
}

void Journal::remove()
{
    m_file.close();
    QFile::remove(m_path);
}

} // namespace modescope
