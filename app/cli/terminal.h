#pragma once

#include "base/parameter.h"
#include "base/progress.h"

#include <QJsonArray>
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

/// Null for empty text and for no number.
[[nodiscard]] QJsonValue json(const std::string& text);
[[nodiscard]] QJsonValue json(std::optional<double> number);
[[nodiscard]] QJsonValue json(size_t count);

[[nodiscard]] QJsonArray jsonArray(const std::vector<double>& numbers);

/// Those that apply.
template <typename Settings>
[[nodiscard]] QJsonObject json(const Settings& settings, const Parameters<Settings>& parameters)
{
    QJsonObject object;
    for (const Parameter<Settings>& parameter : parameters) {
        if (parameter.applies(settings)) {
            object[QString::fromUtf8(parameter.key)] =
                parameter.choices.empty() ? parameter.field.get(settings) : json(parameter.text(settings));
        }
    }
    return object;
}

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
