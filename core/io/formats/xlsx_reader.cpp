// Excel's workbooks (ECMA-376). Each sheet becomes delimited text, with its rows on the lines of their numbers,
// so that all the rules for tables hold for it too.
#include "io/formats/format.h"
#include "io/formats/zip_archive.h"
#include "io/table/table.h"

#include <QDir>
#include <QRegularExpression>
#include <QTimeZone>
#include <QXmlStreamReader>

#include <cmath>
#include <map>

namespace modescope {
namespace {

constexpr int mostRows = 1'048'576;
constexpr int mostColumns = 16'384;

/// "C7" is column 3.
int columnOf(QStringView reference)
{
    int column = 0;
    for (qsizetype at = 0;
         at < std::min<qsizetype>(reference.size(), 3) && reference[at] >= u'A' && reference[at] <= u'Z'; ++at)
        column = 26 * column + (reference[at].unicode() - u'A' + 1);
    return column;
}

enum class Shows { Number, Date, Time };

Shows formatShows(int id, QString code)
{
    static const QRegularExpression literals(
        QStringLiteral(R"("[^"]*"|\\.|\[[^\]hms]*\]|\[\$[^\]]*\]|\[[a-z]{3,}\]|general)"));
    code = std::move(code).toLower().remove(literals);
    if ((id >= 18 && id <= 22) || (id >= 45 && id <= 47) || code.contains('h') || code.contains('s'))
        return Shows::Time;
    return (id >= 14 && id <= 17) || code.contains('d') || code.contains('y') ? Shows::Date : Shows::Number;
}

class Workbook {
public:
    struct Sheet {
        QString name;
        QString part;
    };

    explicit Workbook(const InputFile& file) : m_path(file.path()), m_archive(file)
    {
        std::map<QString, QString> parts;
        walk("xl/_rels/workbook.xml.rels", [&](QXmlStreamReader& xml) {
            if (!opens(xml, u"Relationship"))
                return;
            const QString target = xml.attributes().value("Target").toString();
            const QString part = QDir::cleanPath(target.startsWith('/') ? target.mid(1) : "xl/" + target);
            parts[xml.attributes().value("Id").toString()] = part;
            parts[xml.attributes().value("Type").toString().section('/', -1)] = part;
        });
        walk("xl/workbook.xml", [&](QXmlStreamReader& xml) {
            if (opens(xml, u"workbookPr") && QStringList{"1", "true"}.contains(xml.attributes().value("date1904")))
                m_dayZero = QDate(1904, 1, 1);
            for (const QXmlStreamAttribute& attribute :
                 opens(xml, u"sheet") ? xml.attributes() : QXmlStreamAttributes()) {
                if (attribute.name() == u"id")
                    m_sheets.push_back(
                        {xml.attributes().value("name").toString(), parts[attribute.value().toString()]});
            }
        });
        if (m_archive.contains(parts["sharedStrings"]))
            readStrings(parts["sharedStrings"]);
        if (m_archive.contains(parts["styles"]))
            readStyles(parts["styles"]);
    }

    [[nodiscard]] const std::vector<Sheet>& sheets() const { return m_sheets; }

    /// Stops after `enoughBytes`.
    TextFile textOf(const Sheet& sheet, size_t enoughBytes, const Progress& progress)
    {
        QByteArray text;
        int row = 1, column = 1;
        bool hasRow = false, isInValue = false, hasCell = false;
        QString value, type;
        qsizetype style = 0;
        const auto moveTo = [&](int& position, int wanted, int most, char separator) {
            if (wanted > most) {
                throw Error(Message::tr("%1: sheet %2 goes past Excel's %3 rows or %4 columns. Export the data as CSV.")
                                .arg(m_path, sheet.name.toStdString(), mostRows, mostColumns));
            }
            if (wanted < position)
                throw damagedFile(m_path,
                                  Message::tr("the cells of sheet %1 are out of order").arg(sheet.name.toStdString()));
            text.append(wanted - std::exchange(position, wanted), separator);
        };
        const auto visit = [&](QXmlStreamReader& xml) {
            if (xml.isCharacters()) {
                value += isInValue ? xml.text() : QStringView();
            } else if (xml.name() == u"v" || xml.name() == u"t") {
                isInValue = xml.isStartElement();
            } else if (opens(xml, u"c")) {
                const QXmlStreamAttributes attributes = xml.attributes();
                const int stated = columnOf(attributes.value("r"));
                moveTo(column, stated > 0 ? stated : column + (hasCell ? 1 : 0), mostColumns, '\t');
                hasCell = true;
                type = attributes.value("t").toString();
                style = attributes.value("s").toInt();
                value.clear();
            } else if (xml.isEndElement() && xml.name() == u"c") {
                text += cellText(value, type, style);
            } else if (opens(xml, u"row")) {
                const int stated = xml.attributes().value("r").toInt();
                moveTo(row, stated > 0 ? stated : row + (hasRow ? 1 : 0), mostRows, '\n');
                hasRow = true;
                hasCell = false;
                column = 1;
            }
            if (static_cast<size_t>(text.size()) > TextFile::mostBytesInMemory)
                TextFile(m_path, text).requireAtMost(TextFile::mostBytesInMemory);
        };
        walk(sheet.part, visit, progress, [&] { return static_cast<size_t>(text.size()) > enoughBytes; });
        return TextFile(m_path, text.append('\n')).head(enoughBytes);
    }

private:
    static bool opens(const QXmlStreamReader& xml, QStringView name)
    {
        return xml.isStartElement() && xml.name() == name;
    }

    void walk(
        const QString& part, const std::function<void(QXmlStreamReader&)>& visit, const Progress& progress = {},
        const std::function<bool()>& hasEnough = [] { return false; })
    {
        QXmlStreamReader xml;
        m_archive.stream(part, [&](const QByteArray& piece, double share) {
            // The archive compares a part's checksum only once it is read to its end.
            if (xml.isEndDocument())
                return true;
            xml.addData(piece);
            while (xml.readNext() != QXmlStreamReader::Invalid && !xml.isEndDocument() && !xml.isDTD())
                visit(xml);
            if (xml.isDTD() || (xml.hasError() && xml.error() != QXmlStreamReader::PrematureEndOfDocumentError))
                throw damagedFile(
                    m_path,
                    Message::tr("its part %1 cannot be read at line %2").arg(part.toStdString(), xml.lineNumber()));
            progress.advance(share);
            return !hasEnough();
        });
    }

    void readStrings(const QString& part)
    {
        bool isInText = false, isInPhonetics = false;
        walk(part, [&](QXmlStreamReader& xml) {
            if (xml.isCharacters() && isInText && !isInPhonetics && !m_strings.isEmpty())
                m_strings.back() += xml.text();
            else if (opens(xml, u"si"))
                m_strings += QString();
            else if (xml.name() == u"t")
                isInText = xml.isStartElement();
            else if (xml.name() == u"rPh")
                isInPhonetics = xml.isStartElement();
        });
    }

    void readStyles(const QString& part)
    {
        std::map<int, QString> codes;
        bool isInCellStyles = false;
        qsizetype style = 0;
        walk(part, [&](QXmlStreamReader& xml) {
            const int id = xml.isStartElement() ? xml.attributes().value("numFmtId").toInt() : 0;
            if (opens(xml, u"numFmt")) {
                codes[id] = xml.attributes().value("formatCode").toString();
            } else if (xml.name() == u"cellXfs") {
                isInCellStyles = xml.isStartElement();
            } else if (isInCellStyles && opens(xml, u"xf")) {
                m_styles[style++] = formatShows(id, codes[id]);
            }
        });
    }

    [[nodiscard]] QByteArray cellText(const QString& value, const QString& type, qsizetype style) const
    {
        if (value.isEmpty())
            return {};
        if (!type.isEmpty() && type != u"n") {
            // In quotes, so that nothing in it can be taken for a separator or the start of a comment.
            constexpr qsizetype longest = 500;
            const QString words = type == u"s" ? m_strings.value(value.toLongLong()) : value;
            return '"' + words.left(longest).simplified().replace('"', "\"\"").toUtf8() + '"';
        }
        const Shows shows = m_styles.contains(style) ? m_styles.at(style) : Shows::Number;
        const double days = shows == Shows::Number ? -1.0 : value.toDouble();
        if (!(days >= 0 && days < 1e6))
            return value.simplified().toUtf8();
        const auto microseconds = std::llround(days * 86'400e6);
        const QDateTime moment = m_dayZero.startOfDay(QTimeZone::UTC).addSecs(microseconds / 1'000'000);
        if (shows == Shows::Date && days == std::floor(days))
            return moment.date().toString(Qt::ISODate).toUtf8();
        return (moment.toString(days < 1 ? "HH:mm:ss" : "yyyy-MM-dd HH:mm:ss") +
                QString::asprintf(".%06lld", microseconds % 1'000'000))
            .toUtf8();
    }

    std::string m_path;
    ZipArchive m_archive;
    std::vector<Sheet> m_sheets;
    QStringList m_strings;
    std::map<qsizetype, Shows> m_styles;
    QDate m_dayZero{1899, 12, 30};
};

/// Numbers that are stored as numbers always have a point, and those stored as text may have a comma.
TableSpec sheetSpec(TableSpec spec, const TextFile& text)
{
    static const QRegularExpression commaText(QStringLiteral(R"("-?\d+,\d+")"));
    spec.separator = '\t';
    if (!spec.decimalMark && !commaText.match(QString::fromUtf8(text.read(0, 1 << 16))).hasMatch())
        spec.decimalMark = '.';
    return spec;
}

Recording readXlsx(const InputFile& file, const TableSpec& spec, const Progress& progress)
{
    Workbook workbook(file);
    const Progress each = progress.part(1.0 / static_cast<double>(std::max<size_t>(1, workbook.sheets().size())));
    std::vector<std::pair<std::string, Recording>> tables;
    std::exception_ptr firstRefusal;
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        const TextFile text = workbook.textOf(sheet, TextFile::mostBytesInMemory, each.part(0.9));
        try {
            tables.emplace_back(sheet.name.toStdString(), readTable(text, sheetSpec(spec, text), each.part(0.1)));
        } catch (const Error&) {
            firstRefusal =
                firstRefusal ? firstRefusal : std::current_exception(); // notes and charts lie beside the data
        }
    }
    if (tables.empty() && firstRefusal)
        std::rethrow_exception(firstRefusal);

    // Beside a real signal, a handful of numbers is a sheet of settings.
    const auto length = [](const auto& table) {
        return table.second.channels.empty() ? 0 : table.second.channels.front().samples;
    };
    if (std::ranges::any_of(tables, [&](const auto& table) { return length(table) >= 256; }))
        std::erase_if(tables, [&](const auto& table) { return length(table) < 16; });
    if (tables.size() == 1)
        return tables.front().second;
    Recording recording{.conditions = tables.empty() ? Conditions() : tables.front().second.conditions};
    for (auto& [name, table] : tables) {
        // Sheets may be channels of one run, or runs of their own.
        if (table.conditions.shaftRpm != recording.conditions.shaftRpm)
            recording.conditions.shaftRpm.reset();
        if (table.conditions.date != recording.conditions.date)
            recording.conditions.date.clear();
        for (Channel& channel : table.channels) {
            channel.name = name + '/' + channel.name;
            recording.channels.push_back(std::move(channel));
        }
        recording.notes.insert(recording.notes.end(), table.notes.begin(), table.notes.end());
        recording.table = recording.table ? recording.table : table.table;
    }
    return recording;
}

TextFile headOfLargestSheet(const InputFile& file, const TableSpec&, size_t bytes)
{
    Workbook workbook(file);
    TextFile largest(file.path(), {});
    for (const Workbook::Sheet& sheet : workbook.sheets()) {
        if (TextFile text = workbook.textOf(sheet, bytes, {}); text.size() > 2 * largest.size())
            largest = std::move(text);
    }
    return largest;
}

bool isXlsx(const QByteArray& head, const InputFile& file)
{
    return ZipArchive::startsLikeOne(head) && ZipArchive(file).contains("xl/workbook.xml");
}

} // namespace

Format xlsxFormat()
{
    return {"xlsx", {"xlsx", "xlsm"}, isXlsx, readXlsx, headOfLargestSheet};
}

} // namespace modescope
