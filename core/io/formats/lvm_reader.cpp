// LabVIEW measurement files: a file header, then segments, each with a header of one value for each channel.
#include "io/formats/format.h"
#include "io/formats/line_reader.h"
#include "io/table/preamble.h"
#include "io/time_axis.h"

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

/// One channel, over all segments.
struct Column {
    Channel channel;
    std::vector<double> values, stamps;
    SampleLines lines;
    TimeAxis increment;
    bool isOverTime = true;
    size_t segmentStart = 0; ///< Its first sample in the current segment.
    size_t declared = 0;     ///< Samples in the current segment.
    double x0 = 0.0, timeOfDay = 0.0;
};

class Reader {
public:
    Reader(const InputFile& file, const TableSpec& spec, const Progress& progress)
        : m_path(file.path()), m_lines(file, progress), m_decoder(decoderFor(spec.encoding, file.path()))
    {
    }

    Recording read()
    {
        const std::string_view first = m_lines.next().value_or("");
        m_dialect.separator = first.find(',') != std::string_view::npos ? ',' : '\t';
        bool isInSpecialBlock = false;
        while (const auto line = m_lines.next()) {
            const char lead = line->empty() ? ' ' : line->front();
            const bool isWord = (lead >= 'A' && lead <= 'Z') && !line->starts_with("NaN") && !line->starts_with("Inf");
            if (line->starts_with("***Start_Special") || line->starts_with("***End_Special"))
                isInSpecialBlock = line->starts_with("***Start");
            else if (isInSpecialBlock || lead == '*' || isSkipped(*line, m_dialect.separator))
                continue;
            else if (isWord && (m_segment.empty() || line->starts_with("Channels") || line->starts_with("Notes") ||
                                line->starts_with("Test_")))
                readHeaderLine(*line);
            else
                readRow(*line);
        }
        return finish();
    }

private:
    [[nodiscard]] std::string setting(const std::string& key, size_t cell = 1) const
    {
        const auto found = m_header.find(key);
        return found != m_header.end() && cell < found->second.size() ? found->second[cell] : "";
    }

    [[nodiscard]] double number(const std::string& key, size_t cell) const
    {
        return parseNumber(setting(key, cell), m_dialect.decimalMark).value_or(0.0);
    }

    void readHeaderLine(std::string_view line)
    {
        m_segment.clear();
        if (line.starts_with("Separator"))
            m_dialect.separator = line.find("Comma") != std::string_view::npos ? ',' : '\t';
        std::vector<std::string> cells;
        for (const std::string_view cell : splitCells(line, m_dialect))
            cells.push_back(QString(m_decoder(QByteArrayView(cell))).replace("\\2C", ",").toStdString());
        if (cells.front() == "X_Value")
            return startSegment(cells);
        // Old files do not name their decimal mark.
        if ((cells.front() == "Decimal_Separator" || cells.front() == "Delta_X") && cells.size() > 1 &&
            cells[1].find(',') != std::string::npos)
            m_dialect.decimalMark = ',';
        m_header[cells.front()] = cells;
    }

    void startSegment(const std::vector<std::string>& names)
    {
        std::map<std::string, size_t> uses;
        m_segment.assign(names.size(), nullptr);
        m_isStamp.assign(names.size(), false);
        for (size_t cell = 0; cell < names.size(); ++cell) {
            m_isStamp[cell] = names[cell] == "X_Value";
            if (m_isStamp[cell] || (cell + 1 == names.size() && names[cell] == "Comment"))
                continue;
            const auto [entry, isNew] = m_columns.try_emplace({names[cell], uses[names[cell]]++});
            Column& column = entry->second;
            if (isNew) {
                m_order.push_back(&column);
                requireWithinLimits(m_path, m_order.size(), 0);
                column.channel.name = names[cell];
                column.channel.unit = setting("Y_Unit_Label", cell);
                column.increment = printedIncrement(setting("Delta_X", cell), m_dialect.decimalMark);
                const std::string dimension = setting("X_Dimension", cell);
                column.isOverTime = dimension.empty() || isTimeName(dimension) || dimension == "Unknown";
            }
            continueColumn(column, cell);
            m_segment[cell] = &column;
        }
        if (m_recording.conditions.date.empty())
            m_recording.conditions.date = isoDateIn(setting("Date") + ' ' + setting("Time"));
    }

    /// A segment follows on without a gap if either its X0 or its clock time has moved on by the samples before it.
    void continueColumn(Column& column, size_t cell)
    {
        const double x0 = number("X0", cell);
        const double timeOfDay = parseTimeOfDay(setting("Time", cell)).value_or(0.0);
        if (const size_t before = column.values.size() - column.segmentStart; before > 0) {
            const double expected = static_cast<double>(before) * column.increment.step;
            const double moved =
                x0 != column.x0 ? x0 - column.x0 : std::fmod(timeOfDay - column.timeOfDay + 86'400, 86'400);
            const double tolerance = column.increment.step / 2 + 4 * column.increment.uncertainty * expected;
            if (!(std::abs(moved - expected) <= tolerance) || number("Delta_X", cell) != column.increment.step)
                column.channel.gaps.push_back(column.values.size());
        }
        column.segmentStart = column.values.size();
        column.declared = static_cast<size_t>(
            std::clamp(std::isnan(number("Samples", cell)) ? 0.0 : number("Samples", cell), 0.0, 1e15));
        column.x0 = x0;
        column.timeOfDay = timeOfDay;
    }

    void readRow(std::string_view line)
    {
        CellCursor cursor(line, m_dialect);
        std::optional<double> stamp;
        for (size_t cell = 0; cell < m_segment.size() && !cursor.atEnd(); ++cell) {
            const std::string_view text = cursor.takeText();
            Column* column = m_segment[cell];
            if (m_isStamp[cell])
                stamp = parseNumber(text, m_dialect.decimalMark);
            // Channels of a segment may differ in length, so an empty cell is missing only within the declared samples.
            if (!column || (text.empty() && column->values.size() - column->segmentStart >= column->declared))
                continue;
            column->lines.add(column->values.size(), m_lines.line());
            column->values.push_back(
                parseNumber(text, m_dialect.decimalMark).value_or(std::numeric_limits<double>::quiet_NaN()));
            // One X column is valid only for the channels that share the first one's increment.
            if (stamp &&
                (m_isStamp[cell - 1] || (m_segment[1] && m_segment[1]->increment.step == column->increment.step)))
                column->stamps.push_back(*stamp);
        }
    }

    /// The increment is often printed with six decimals, too few at 25.6 kHz. Many stamps then tell more.
    void setSampling(Column& column)
    {
        Channel& channel = column.channel;
        const std::optional<double> stated = column.increment.rateHz(1.0);
        const bool hasStamps = column.stamps.size() >= std::max<size_t>(column.values.size(), 16);
        if (hasStamps) {
            column.stamps.resize(column.values.size());
            const std::vector<size_t> breaks = channel.gaps;
            channel.useStamps(Samples(std::move(column.stamps)));
            std::ranges::copy(breaks, std::back_inserter(channel.gaps));
            std::ranges::sort(channel.gaps);
            channel.gaps.erase(std::ranges::unique(channel.gaps).begin(), channel.gaps.end());
        }
        if (channel.rateHz)
            return;
        channel.rateHz = stated;
        if (stated && 4 * column.increment.uncertainty > 0.006 && !std::exchange(m_rateNoted, true)) {
            m_recording.notes.push_back(
                Message::tr("%1 gives its time step as %2 s, with so few digits that the rate of %3 Hz may be off. "
                            "Give the rate if you know it.")
                    .arg(m_path, column.increment.step, plainNumber(*stated, 6)));
        }
    }

    Recording finish()
    {
        bool isCutShort = false, hasSpectra = false;
        for (Column* column : m_order) {
            while (!column->values.empty() && std::isnan(column->values.back()))
                column->values.pop_back();
            hasSpectra |= !column->isOverTime;
            if (!column->isOverTime || column->values.empty())
                continue;
            if (column->values.size() < column->segmentStart + column->declared && !std::exchange(isCutShort, true))
                m_recording.notes.push_back(cutShortNote(m_path, column->values.size()));
            setSampling(*column);
            column->channel.locate = std::move(column->lines);
            column->channel.hold(Samples(std::move(column->values)));
            m_recording.channels.push_back(std::move(column->channel));
        }
        if (m_recording.channels.empty() && hasSpectra)
            throw notATimeSignal(m_path);
        return std::move(m_recording);
    }

    std::string m_path;
    LineReader m_lines;
    QStringDecoder m_decoder;
    Dialect m_dialect;
    std::map<std::string, std::vector<std::string>> m_header;
    std::map<std::pair<std::string, size_t>, Column> m_columns; ///< By name, and by count among those of that name.
    std::vector<Column*> m_order;
    std::vector<Column*> m_segment; ///< For each cell of a row. Empty within a header.
    std::vector<bool> m_isStamp;
    Recording m_recording;
    bool m_rateNoted = false;
};

/// Without the segments' headers, the file is an ordinary table.
bool isLvm(const QByteArray& head, const InputFile& file)
{
    return head.left(22).contains("LabVIEW Measurement") && file.read(0, 1 << 18).contains("\nX_Value");
}

} // namespace

Format lvmFormat()
{
    return {"LVM", {"lvm"}, isLvm, [](const InputFile& file, const TableSpec& spec, const Progress& progress) {
                return Reader(file, spec, progress).read();
            }};
}

} // namespace modescope
