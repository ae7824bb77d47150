#include "io/csv_writer.h"

#include "io/files.h"

#include <array>
#include <charconv>
#include <cmath>

namespace modescope {

void CsvWriter::add(std::string_view text)
{
    // Semicolons too, since they separate cells in many countries' spreadsheets.
    const bool needsQuotes = text.find_first_of("\",;\t\r\n") != std::string_view::npos;
    const size_t firstSign = text.find_first_not_of(" \t\r\n");
    if (needsQuotes)
        m_row += '"';
    if (firstSign != std::string_view::npos && text.find_first_of("=+-@", firstSign) == firstSign)
        m_row += '\'';
    for (const char character : text)
        m_row.append(character == '"' ? 2 : 1, character);
    if (needsQuotes)
        m_row += '"';
    m_row += m_separator;
}

void CsvWriter::add(double number)
{
    std::array<char, 32> buffer{};
    // Whole numbers such as sample positions would otherwise be shortened to 1e+05.
    const bool isWhole = std::abs(number) < 1e15 && number == std::trunc(number);
    char* const first = buffer.data();
    char* const last = first + buffer.size();
    m_row.append(first, isWhole ? std::to_chars(first, last, number, std::chars_format::fixed).ptr
                                : std::to_chars(first, last, number).ptr);
    m_row += m_separator;
}

void CsvWriter::endRow()
{
    if (!m_row.empty())
        m_row.pop_back();
    m_row += '\n';
    m_device.write(m_row.data(), std::ssize(m_row));
    m_row.clear();
}

void writeCsv(const std::string& path, const std::function<void(CsvWriter&)>& writeRows)
{
    writeAtomically(path, [&](QIODevice& device) {
        CsvWriter csv(device);
        writeRows(csv);
    });
}

} // namespace modescope
