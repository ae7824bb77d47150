#pragma once

#include "workflow/batch_settings.h"

#include <memory>

namespace modescope {

class Journal;
class LibraryDiagnoser;

/// What would choose this channel in other files too: as much of its name as stays the same, or else its position.
[[nodiscard]] std::string lastingChoice(const Recording& file, size_t index);

/// What a file leaves open that the user could settle for all.
struct Question {
    bool lacksRate = false;
    /// If one must be chosen: each name with its lasting choice.
    std::vector<std::pair<std::string, std::string>> channels;

    [[nodiscard]] bool isAsked() const { return lacksRate || !channels.empty(); }
    bool operator==(const Question&) const = default;
};

struct Measured {
    BatchRow row;
    bool isReused = false;
    Question question; ///< If that is why the row has failed.
};

/// Makes the row of one recording after another, on any number of threads at once.
class RowMaker {
public:
    /// Throws if the library cannot be used.
    explicit RowMaker(BatchSettings settings);

    [[nodiscard]] const QJsonObject& settingsOfRows() const { return m_settingsOfRows; }

    /// Throws only Cancelled: a bad file gives a failed row. The journal's row is taken if the file's contents and
    /// date, the settings and the library are all as they were.
    [[nodiscard]] Measured operator()(const std::string& file, const Journal* journal = nullptr,
                                      const Progress& progress = {}) const;

private:
    [[nodiscard]] bool isCurrent(const BatchRow& earlier, const BatchRow& begun) const;
    [[nodiscard]] ReadingChoices choicesFor(const Recording& file) const;
    void measure(Measured& measured, const Progress& progress) const;
    void judge(const Signals& recording, BatchRow& row, const Progress& progress) const;

    BatchSettings m_settings;
    std::shared_ptr<LibraryDiagnoser> m_diagnoser;
    QJsonObject m_settingsOfRows;
};

} // namespace modescope
