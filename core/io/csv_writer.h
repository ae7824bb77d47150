#pragma once

#include <QIODevice>

#include <functional>
#include <string>
#include <string_view>

namespace modescope {

/// Writes rows in UTF-8, with numbers that read back exactly whatever the locale.
class CsvWriter {
public:
    explicit CsvWriter(QIODevice& device, char separator = ',') : m_device(device), m_separator(separator) {}

    /// Text that a spreadsheet would run as a formula gets an apostrophe in front.
    void add(std::string_view text);
    void add(double number);
    void endRow();

private:
    QIODevice& m_device;
    char m_separator;
    std::string m_row;
};

/// The file gets all the rows or stays as it was.
void writeCsv(const std::string& path, const std::function<void(CsvWriter&)>& writeRows);

} // namespace modescope
