#pragma once

#include "base/message.h"
#include "base/progress.h"

#include <QJsonObject>
#include <QStringList>

#include <thread>

namespace modescope::cli {

// Results go to standard output; notes, errors and progress to standard error.

void print(const QString& line);
void print(const QJsonObject& record);
void printNote(const QString& note);
void printNotes(const std::vector<Message>& notes);
void printError(const QString& error);

/// Indented, under a heading row. Each character of `alignment` is 'l' or 'r', for one column.
void printTable(const QList<QStringList>& rows, QByteArrayView alignment);

/// Throws if some of the output could not be written.
void finishOutput();

/// Shows a job's progress while it lives, on a terminal and once the job has taken a moment.
class ProgressBar {
public:
    ProgressBar();

    [[nodiscard]] const Progress& progress() const { return m_progress; }

private:
    Progress m_progress;
    std::jthread m_painter;
};

} // namespace modescope::cli
