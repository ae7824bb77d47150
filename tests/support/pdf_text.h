#pragma once

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#define SKIP_WITHOUT_PDFTOTEXT()                                                                                       \
    if (QStandardPaths::findExecutable("pdftotext").isEmpty())                                                         \
    QSKIP("pdftotext, of Poppler, is not on the PATH")

namespace modescope::test {

/// The text of each page, as Poppler reads it.
[[nodiscard]] inline QStringList pdfPages(const std::string& path)
{
    QProcess reader;
    reader.start("pdftotext", {"-layout", QString::fromStdString(path), "-"});
    reader.waitForFinished();
    return QString::fromUtf8(reader.readAllStandardOutput()).split('\f', Qt::SkipEmptyParts);
}

} // namespace modescope::test
