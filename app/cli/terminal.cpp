#include "terminal.h"

#include "base/error.h"
#include "present/text.h"

#include <QJsonDocument>

#include <condition_variable>
#include <cstdio>
#include <mutex>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace modescope::cli {
namespace {

constexpr int barCells = 30;
constexpr int barWidth = barCells + 8;

std::mutex terminalMutex;
bool barIsShown = false;

void eraseBar()
{
    if (std::exchange(barIsShown, false))
        std::fprintf(stderr, "\r%*s\r", barWidth, "");
}

void writeLine(std::FILE* stream, const QByteArray& line)
{
    const std::scoped_lock lock(terminalMutex);
    eraseBar();
    std::fwrite(line.data(), 1, static_cast<size_t>(line.size()), stream);
    std::fputc('\n', stream);
    std::fflush(stream);
}

/// Names from files must not be able to send commands to the terminal.
QByteArray printable(QString text)
{
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control && character != '\n')
            character = QChar::ReplacementCharacter;
    }
    return text.toUtf8();
}

qsizetype widthOf(const QString& text)
{
    const auto isWide = [](QChar c) {
        const QChar::Script script = c.script();
        const bool isPunctuation = (c >= u'\u3000' && c <= u'\u303F') || (c >= u'\uFF01' && c <= u'\uFF60');
        return isPunctuation || script == QChar::Script_Han || script == QChar::Script_Hangul ||
               script == QChar::Script_Hiragana || script == QChar::Script_Katakana;
    };
    return text.size() + std::ranges::count_if(text, isWide);
}

} // namespace

void print(const QString& line)
{
    writeLine(stdout, printable(line));
}

void print(const QJsonObject& record)
{
    writeLine(stdout, QJsonDocument(record).toJson(QJsonDocument::Compact));
}

void printNote(const QString& note)
{
    writeLine(stderr, printable(note));
}

void printNotes(const std::vector<Message>& notes)
{
    for (const Message& note : notes)
        printNote(translated(note));
}

void printError(const QString& error)
{
    printNote("modescope-cli: " + error);
}

void printTable(const QList<QStringList>& rows, QByteArrayView alignment)
{
    QList<qsizetype> widths(alignment.size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], widthOf(row[column]));
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - widthOf(row[column]), ' ');
            line += "  " + (alignment[column] == 'r' ? padding + row[column] : row[column] + padding);
        }
        while (line.endsWith(' '))
            line.chop(1);
        print(line);
    }
}

void finishOutput()
{
    if (std::ferror(stdout) != 0)
        throw Error(Message::tr("The output could not be written. Check where it is sent, and the free space there."));
}

ProgressBar::ProgressBar()
{
    if (isatty(fileno(stderr)) == 0)
        return;
    m_painter = std::jthread([progress = m_progress](const std::stop_token& stop) {
        using namespace std::chrono_literals;
        std::condition_variable_any wake;
        std::unique_lock lock(terminalMutex);
        for (auto pause = 400ms; !wake.wait_for(lock, stop, pause, [&] { return stop.stop_requested(); });
             pause = 100ms) {
            const std::string done(static_cast<size_t>(progress.fraction() * barCells), '#');
            std::fprintf(stderr, "\r[%-*s] %3d %%", barCells, done.c_str(),
                         static_cast<int>(100 * progress.fraction()));
            barIsShown = true;
        }
        eraseBar();
    });
}

} // namespace modescope::cli
