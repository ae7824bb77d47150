// Universal File Format, datasets 58 and 58b ("function at nodal DOF"). Its fields stand in fixed columns.
#include "base/units.h"
#include "dsp/memory.h"
#include "io/formats/format.h"
#include "io/formats/line_reader.h"
#include "io/formats/number_type.h"
#include "io/table/preamble.h"
#include "io/time_axis.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace modescope {
namespace {

constexpr int timeResponse = 1;
constexpr int timeAbscissa = 17;

bool isDelimiter(std::string_view line)
{
    return line.size() <= 82 && line.find("-1") <= 4 && QByteArrayView(line).trimmed() == "-1";
}

std::vector<std::string_view> words(std::string_view line)
{
    return splitCells(line, {' '});
}

double numberAt(const std::vector<std::string_view>& fields, size_t index)
{
    const double value = index < fields.size() ? parseNumber(fields[index], '.').value_or(0.0) : 0.0;
    return std::abs(value) < 1e15 ? value : 0.0;
}

/// Empty for "NONE".
std::string label(const std::string& record, qsizetype first = 0, qsizetype width = 80)
{
    const QString text = QString::fromStdString(record).mid(first, width).trimmed();
    return text.toUpper() == "NONE" ? "" : text.toStdString();
}

/// The eleven records before the data.
struct Function {
    std::array<std::string, 11> records;

    [[nodiscard]] int type(size_t record) const
    {
        return static_cast<int>(std::clamp(numberAt(words(records[record - 1]), 0), -1.0, 1e6));
    }
    [[nodiscard]] bool isDouble() const { return type(7) == 4; }
    [[nodiscard]] size_t points() const { return static_cast<size_t>(std::max(0.0, numberAt(words(records[6]), 1))); }
    [[nodiscard]] bool isEven() const { return numberAt(words(records[6]), 2) != 0; }
    [[nodiscard]] std::string unit(size_t record) const { return label(records[record - 1], 47, 24); }

    /// A general function counts if its abscissa is time. A correlation has that abscissa too, but is no signal.
    [[nodiscard]] bool isTimeSignal() const
    {
        const bool isOverTime = type(8) == timeAbscissa || (type(6) == timeResponse && type(8) <= 1);
        return (type(7) == 2 || type(7) == 4) && type(6) <= timeResponse && isOverTime;
    }

    [[nodiscard]] double secondsPerUnit() const { return conversionFactor(unit(8), "s").value_or(1.0); }

    /// Its two numbers of 13 columns may touch, so the increment is taken by its place.
    [[nodiscard]] std::optional<double> rateHz() const
    {
        const auto fields = words(records[6]);
        return printedIncrement(fields.size() == 6 ? std::string(fields[4]) : label(records[6], 43, 13))
            .rateHz(secondsPerUnit());
    }

    /// "1+Z", of the response's node and direction.
    [[nodiscard]] std::string point() const
    {
        const double direction = parseNumber(label(records[5], 51, 4), '.').value_or(0.0);
        const std::string axis =
            std::abs(direction) >= 1 && std::abs(direction) <= 3
                ? std::string{direction < 0 ? '-' : '+', "XYZ"[static_cast<int>(std::abs(direction)) - 1]}
                : "";
        const std::string entity = label(records[5], 31, 10);
        return (entity.empty() ? "" : entity + ' ') + label(records[5], 41, 10) + axis;
    }
};

class Reader {
public:
    Reader(const InputFile& file, const TableSpec& spec, const Progress& progress)
        : m_file(file), m_lines(file, progress), m_decoder(decoderFor(spec.encoding, file.path()))
    {
    }

    Recording read()
    {
        while (const auto line = m_lines.next()) {
            if (isDelimiter(*line))
                readDataset();
        }
        if (m_recording.channels.empty() && m_hasOtherFunctions)
            throw notATimeSignal(m_file.path());
        // Recorders often give every channel the same title.
        std::map<std::string, int> uses;
        for (const Channel& channel : m_recording.channels)
            ++uses[channel.name];
        for (size_t index = 0; index < m_points.size(); ++index) {
            if (std::string& name = m_recording.channels[index].name; name.empty() || uses[name] > 1)
                name += (name.empty() ? "" : " ") + m_points[index];
        }
        return std::move(m_recording);
    }

private:
    void readDataset()
    {
        const std::string title(m_lines.next().value_or(""));
        const auto fields = words(title);
        const bool isBinary = !fields.empty() && fields.front().ends_with('b');
        if (!fields.empty() && (fields.front() == "58" || fields.front() == "58b")) {
            Function function;
            for (std::string& record : function.records)
                record = QString(m_decoder(QByteArrayView(m_lines.next().value_or("")))).toStdString();
            m_hasOtherFunctions |= !function.isTimeSignal();
            if (function.isTimeSignal() && !isBinary)
                return readText(function);
            if (function.isTimeSignal())
                return readBinary(function, fields);
        } else if (isBinary) {
            for (double line = numberAt(fields, 3); line > 0 && m_lines.next();)
                --line;
        }
        if (isBinary)
            m_lines.file().skip(static_cast<qint64>(std::max(0.0, numberAt(fields, 4))));
        skipToDelimiter();
    }

    void skipToDelimiter()
    {
        for (auto line = m_lines.next(); line && !isDelimiter(*line);)
            line = m_lines.next();
    }

    void readText(const Function& function)
    {
        const size_t wide = function.isDouble() ? 20 : 13;
        const size_t perPoint = function.isEven() ? 1 : 2;
        std::vector<double> values;
        SampleLines lines;
        for (auto line = m_lines.next(); line && !isDelimiter(*line); line = m_lines.next()) {
            const size_t before = values.size();
            for (CellCursor cursor(*line, {' '}); !cursor.atEnd() && !isSkipped(*line, ' ');)
                values.push_back(cursor.takeNumber());
            // A value may fill its columns and touch the next.
            if (std::any_of(values.begin() + static_cast<ptrdiff_t>(before), values.end(),
                            [](double v) { return std::isnan(v); })) {
                values.resize(before);
                for (std::string_view rest = *line; !isSkipped(rest, ' ');) {
                    const size_t width = std::min(values.size() % perPoint + 1 < perPoint ? 13 : wide, rest.size());
                    values.push_back(CellCursor(rest.substr(0, width), {'\t'}).takeNumber());
                    rest.remove_prefix(width);
                }
            }
            // The last number of a file that was cut off may have lost its exponent.
            if (m_lines.file().atEnd() && values.size() > before && values.size() < function.points() * perPoint)
                values.pop_back();
            lines.add(before / perPoint, m_lines.line(), std::max<size_t>(1, (values.size() - before) / perPoint));
            requireWithinLimits(m_file.path(), 0, values.size() / perPoint);
        }
        // The last line may be filled up with zeros.
        const size_t points = std::min(function.points(), values.size() / perPoint);
        std::vector<double> stamps(function.isEven() ? 0 : points);
        for (size_t i = 0; i < stamps.size(); ++i) {
            stamps[i] = values[2 * i];
            values[i] = values[2 * i + 1];
        }
        values.resize(points);
        Channel channel{.locate = std::move(lines)};
        channel.hold(Samples(std::move(values)));
        add(function, std::move(channel), Samples(std::move(stamps)));
    }

    void readBinary(const Function& function, const std::vector<std::string_view>& title)
    {
        constexpr int ieee754 = 2;
        if (numberAt(title, 2) != ieee754)
            throw Error(Message::tr("%1 stores its numbers in a DEC or IBM format. Export it as ASCII UFF.")
                            .arg(m_file.path()));
        const std::endian order = numberAt(title, 1) == 2 ? std::endian::big : std::endian::little;
        const NumberType type{NumberType::Float, function.isDouble() ? 8U : 4U, order};
        // An uneven abscissa should be single, but some programs write it as wide as the ordinate.
        const bool isPaired = numberAt(title, 4) == 2 * static_cast<double>(function.points() * type.bytes);
        const size_t stampBytes = function.isEven() ? 0 : (isPaired ? type.bytes : 4);
        const size_t stride = stampBytes + type.bytes;
        const auto offset = static_cast<size_t>(m_lines.file().pos());
        const size_t points = std::min(function.points(), (m_file.size() - offset) / stride);

        std::vector<double> stamps(stampBytes > 0 ? points : 0);
        NumberType{NumberType::Float, stampBytes, order}.read(m_lines.file(), offset, stride, stamps);
        add(function,
            {.samples = points,
             .read =
                 [file = m_file, type, first = offset + stampBytes, stride](Span span, const Progress& progress) {
                     std::vector<double> values = zeros(span.count);
                     type.read(*file.open(), first + span.start * stride, stride, values, progress);
                     return Samples(std::move(values));
                 }},
            Samples(std::move(stamps)));
        m_lines.file().seek(static_cast<qint64>(offset + points * stride));
        skipToDelimiter();
    }

    void add(const Function& function, Channel channel, const Samples& stamps)
    {
        channel.name = label(function.records[0]);
        channel.unit = function.unit(9);
        if (function.isEven())
            channel.rateHz = function.rateHz();
        else
            channel.useStamps(stamps.scaled(function.secondsPerUnit()));
        if (channel.samples < function.points())
            m_recording.notes.push_back(cutShortNote(m_file.path(), channel.samples));
        if (m_recording.conditions.date.empty())
            m_recording.conditions.date = dateOf(function.records[2]);
        m_recording.channels.push_back(std::move(channel));
        m_points.push_back(function.point());
        requireWithinLimits(m_file.path(), m_recording.channels.size(), 0);
    }

    /// The format asks for DD-MMM-YY, and was first used in 1969.
    static std::string dateOf(const std::string& record)
    {
        static const QRegularExpression shortYear(QStringLiteral(R"(^\s*(\d\d?-[A-Za-z]{3}-)(\d\d)\b)"));
        QString text = QString::fromStdString(record);
        if (const auto match = shortYear.match(text); match.hasMatch())
            text.insert(match.capturedStart(2), match.captured(2).toInt() < 69 ? "20" : "19");
        return isoDateIn(text.toStdString());
    }

    InputFile m_file;
    LineReader m_lines;
    QStringDecoder m_decoder;
    Recording m_recording;
    std::vector<std::string> m_points;
    bool m_hasOtherFunctions = false;
};

/// A column of whole numbers may start with -1 too, but not with both in their columns and words or decimals after
/// them.
bool isUff(const QByteArray& head, const InputFile&)
{
    static const QRegularExpression start(
        QStringLiteral(R"(\A\s* {2,4}-1 *\r?\n +\d{1,5}(?:b[ \d]*| *)\r?\n(?! *-?\d+ *\r?\n *-?\d+ *\r?\n))"));
    return start.match(QString::fromLatin1(head)).hasMatch();
}

} // namespace

Format uffFormat()
{
    return {"UFF", {"uff", "unv"}, isUff, [](const InputFile& file, const TableSpec& spec, const Progress& progress) {
                return Reader(file, spec, progress).read();
            }};
}

} // namespace modescope
