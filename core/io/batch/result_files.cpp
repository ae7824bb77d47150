#include "io/batch/result_files.h"

#include "io/batch/row_json.h"
#include "io/counting_order.h"
#include "io/files.h"
#include "io/record_table.h"

#include <map>

namespace modescope {
namespace {

/// With more, it is no file of results at all.
constexpr size_t mostBadLines = 10;

struct Entry {
    QString path;
    std::string channel;
    size_t start = 0;
    bool hasFailed = false;
    bool isIncomplete = false;
    size_t making = 0;   ///< Equal for equal contents, conditions and settings.
    size_t lineHash = 0; ///< Decides between repeats, so that their order does not.
    size_t file = 0;
    size_t line = 0;
    qint64 offset = 0;

    [[nodiscard]] bool isOfSameSpan(const Entry& other) const
    {
        return path == other.path && channel == other.channel && start == other.start && hasFailed == other.hasFailed;
    }
};

size_t makingOf(const BatchRow& row)
{
    const Conditions& at = row.conditions;
    // A measured speed may differ in its last bits from one processor to another.
    return qHashMulti(0, row.sha256, row.settings, at.machine, at.point, at.load, at.date,
                      plainNumber(at.shaftRpm.value_or(0.0), 6));
}

class ResultReader {
public:
    ResultReader(Explain explain, const RowSink& take) : m_explain(explain), m_take(take) {}

    void index(const std::string& path, const Progress& progress)
    {
        try {
            if (const QFileInfo info = infoOf(path); info.isFile() && info.size() == 0)
                throw Error(Message::tr("%1 is empty. Run its worker again, or leave it out.").arg(path));
            m_files.emplace_back(path);
            indexLines(m_files.back(), progress);
        } catch (const Error& error) {
            fail(path, error.message());
        }
    }

    void deliver(const std::set<std::string>& superseded, const Progress& progress)
    {
        if (m_entries.size() > mostBatchRows)
            throw Error(Message::tr("There are more than %1 results. Take fewer at a time.").arg(mostBatchRows));
        const CountingOrder isBefore;
        std::ranges::sort(m_entries, [&](const Entry& a, const Entry& b) {
            const auto rest = [](const Entry& e) {
                return std::tie(e.hasFailed, e.channel, e.start, e.isIncomplete, e.lineHash, e.file, e.line);
            };
            return a.path != b.path ? isBefore(a.path, b.path) : rest(a) < rest(b);
        });
        for (auto first = m_entries.begin(), end = first; first != m_entries.end(); first = end) {
            end = std::find_if(first, m_entries.end(), [&](const Entry& entry) { return !entry.isOfSameSpan(*first); });
            const bool wasMadeGood = first->hasFailed && first != m_entries.begin() && (first - 1)->path == first->path;
            const auto rival = std::find_if(first, end, [&](const Entry& entry) {
                return entry.making != first->making && entry.isIncomplete == first->isIncomplete;
            });
            if (!wasMadeGood && !superseded.contains(first->path.toStdString()))
                m_take(rival == end ? rowAt(*first) : conflict(*first, *rival));
            progress.advance(static_cast<double>(end - first) / static_cast<double>(m_entries.size()));
        }
        for (const auto& [place, row] : m_failures)
            m_take(row);
    }

private:
    static QByteArray withoutMark(QByteArray line)
    {
        return (line.startsWith("\xEF\xBB\xBF") ? line.remove(0, 3) : line).trimmed();
    }

    void indexLines(const InputFile& input, const Progress& progress)
    {
        const std::string& path = input.path();
        const auto file = input.open();
        size_t badLines = 0;
        for (size_t number = 1; !file->atEnd() && m_entries.size() <= mostBatchRows; ++number) {
            const qint64 offset = file->pos();
            const QByteArray whole = file->readLine(longestResultLine);
            const bool isUnfinished = !whole.endsWith('\n');
            if (isUnfinished && !file->atEnd()) {
                throw Error(Message::tr("%1, line %2 is longer than %3 bytes, or cannot be read. Name the output of "
                                        "batch --json.")
                                .arg(path, number, longestResultLine));
            }
            progress.advance(static_cast<double>(whole.size()) / static_cast<double>(input.size()));
            const QByteArray line = withoutMark(whole);
            if (line.isEmpty())
                continue;
            try {
                const BatchRow row = rowFromLine(line);
                m_entries.push_back({QString::fromStdString(row.path), row.channel, row.span.start, row.hasFailed(),
                                     !row.isComplete(), makingOf(row), qHash(line, 0), m_files.size() - 1, number,
                                     offset});
            } catch (const Error& error) {
                if (++badLines > mostBadLines)
                    throw Error(Message::tr("%1 was not read from line %2 on, since it has too many lines that are no "
                                            "results. Make it again with batch --output.")
                                    .arg(path, number));
                fail(path, isUnfinished && !line.endsWith('}')
                               ? Message::tr("%1, line %2 is cut short, so results are missing. Run its worker again.")
                                     .arg(path, number)
                               : Message::tr("%1, line %2: %3 Make the file again with batch --output.")
                                     .arg(path, number, error.message()));
            }
        }
    }

    void fail(const std::string& path, const Message& why)
    {
        m_failures.emplace(path, failedRow(path, m_explain(why)));
    }

    BatchRow rowAt(const Entry& entry)
    {
        const auto file = m_files[entry.file].open();
        file->seek(entry.offset);
        BatchRow row = rowFromLine(withoutMark(file->readLine(longestResultLine)));
        // Equal settings are kept once.
        if (row.settings == m_settings)
            row.settings = m_settings;
        else if (!row.hasFailed())
            m_settings = row.settings;
        return row;
    }

    BatchRow conflict(const Entry& one, const Entry& other)
    {
        const BatchRow made = rowAt(one);
        BatchRow row = failedRow(
            made.file,
            m_explain(Message::tr("%1 has two results, of other contents or settings: %2, line %3 and %4, line %5. "
                                  "Leave out the older run.")
                          .arg(made.file, m_files[one.file].path(), one.line, m_files[other.file].path(), other.line)));
        row.path = made.path;
        return row;
    }

    Explain m_explain;
    const RowSink& m_take;
    std::vector<InputFile> m_files;
    std::vector<Entry> m_entries;
    std::multimap<std::string, BatchRow> m_failures;
    QJsonObject m_settings;
};

} // namespace

void readResults(const std::vector<std::string>& files, const std::set<std::string>& superseded, Explain explain,
                 const RowSink& take, const Progress& progress)
{
    ResultReader reader(explain, take);
    for (const std::string& path : files)
        reader.index(path, progress.part(0.5 / static_cast<double>(files.size())));
    reader.deliver(superseded, progress.part(0.5));
}

bool writeRows(const std::string& path, const std::function<void(const RowSink&)>& produce)
{
    const bool isTable = fileEnding(path) != "jsonl";
    const QStringList keys = tableKeys();
    return writeResults(path, [&](QIODevice& device) {
        CsvWriter csv(device);
        if (isTable)
            writeKeys(csv, keys);
        bool hasResult = false;
        produce([&](const BatchRow& row) {
            hasResult = hasResult || !row.hasFailed();
            if (isTable)
                writeRecord(csv, toJson(row), keys);
            else
                device.write(jsonLine(row));
        });
        return hasResult;
    });
}

Message keptForWantOfResults(const std::string& path)
{
    return Message::tr("%1 was left as it was, since no recording could be read.").arg(path);
}

} // namespace modescope
