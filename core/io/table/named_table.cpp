#include "io/table/named_table.h"

#include "base/error.h"
#include "io/table/cells.h"
#include "io/table/text_file.h"

#include <QRegularExpression>

#include <algorithm>

namespace modescope {

QString bareName(std::string_view name)
{
    return QString::fromUtf8(name).toCaseFolded().removeIf([](QChar c) { return !c.isLetterOrNumber(); });
}

std::string NamedTable::Row::text(size_t column) const
{
    const auto cell = m_cells.find(column);
    const QString text = cell == m_cells.end() ? QString() : QString::fromUtf8(cell->second);
    if (text.contains(QChar::ReplacementCharacter))
        throw Error(Message::tr("Some letters are not in UTF-8. Save the table as \"CSV UTF-8\"."));
    return text.trimmed().replace("\"\"", "\"").toStdString();
}

NamedTable::NamedTable(const std::string& path, const std::vector<QStringList>& names, const std::set<size_t>& required,
                       const Message& remedy)
    : m_path(path)
{
    constexpr size_t mostMegabytes = 16;
    constexpr size_t mostTitleLines = 1000;
    const InputFile file(path);
    if (file.size() > mostMegabytes << 20)
        throw Error(
            Message::tr("%1 is larger than %2 MB, the limit for such a table. Shorten it.").arg(path, mostMegabytes));
    const TextFile text(file, {});
    m_text = text.read(0, text.size());
    m_lines = splitLines(viewOf(m_text));

    for (; m_headingLine < std::min(m_lines.size(), mostTitleLines); ++m_headingLine) {
        for (const char separator : {',', ';', '\t', '|'}) {
            m_separator = separator;
            readHeading(m_lines[m_headingLine], names);
            if (m_positions.size() > 1 && std::ranges::all_of(required, [this](size_t column) { return has(column); }))
                return;
        }
    }
    throw Error(Message::tr("%1 has no heading row. %2").arg(path, remedy));
}

void NamedTable::readHeading(std::string_view line, const std::vector<QStringList>& names)
{
    static const QRegularExpression nameAndUnit(R"(^([^(\[]*)[(\[]?([^)\]]*))");
    m_positions.clear();
    m_units.clear();
    m_width = 0;
    for (const std::string_view cell : splitCells(line, {m_separator})) {
        const QRegularExpressionMatch parts = nameAndUnit.match(QString::fromUtf8(cell));
        const QString name = bareName(parts.captured(1).toStdString());
        const auto known = std::ranges::find_if(names, [&](const QStringList& list) { return list.contains(name); });
        if (known != names.end()) {
            m_positions.emplace(known - names.begin(), m_width);
            m_units.emplace(known - names.begin(), parts.captured(2).toStdString());
        }
        ++m_width;
    }
}

void NamedTable::forEachRow(const std::function<void(const Row&)>& visit) const
{
    for (size_t line = m_headingLine + 1; line < m_lines.size(); ++line) {
        if (isSkipped(m_lines[line], m_separator) || m_lines[line] == m_lines[m_headingLine])
            continue;
        std::vector<std::string_view> cells = splitCells(m_lines[line], {m_separator});
        while (!cells.empty() && cells.back().empty())
            cells.pop_back();
        try {
            if (cells.size() > m_width)
                throw Error(Message::tr("It has more cells than the heading. Put quotes around a cell with a comma."));
            Row row;
            for (const auto [column, position] : m_positions) {
                if (position < cells.size())
                    row.m_cells[column] = cells[position];
            }
            visit(row);
        } catch (const Error& error) {
            throw Error(Message::tr("%1, line %2: %3").arg(m_path, line + 1, error.message()));
        }
    }
}

} // namespace modescope
