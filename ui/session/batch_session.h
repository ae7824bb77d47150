#pragma once

#include "present/batch_views.h"
#include "present/trend_views.h"
#include "session/machine_results.h"
#include "workflow/measure_row.h"

#include <QTimer>

namespace modescope {

/// One trend with all that its view shows.
struct ShownTrend {
    std::shared_ptr<const Trend> trend;
    TrendWords words;
    QList<QStringList> table;
    std::shared_ptr<const Figure> indicators, lines, waterfall;
};

/// A batch whose rows arrive as they are made, and its trends. It starts again when its settings change, as soon as it
/// is looked at.
class BatchSession : public QObject {
    Q_OBJECT
public:
    /// Zones and the search for bearing faults are set as for a single recording.
    BatchSession(Workspace& workspace, MachineResults& machine);

    /// Folders, recordings or .jsonl results. What was said of the last batch's files is forgotten.
    void open(const QStringList& paths);
    [[nodiscard]] const QStringList& paths() const { return m_paths; }
    void setLookedAt(bool isLookedAt);
    void stop();
    /// Reads the folders anew. The rows of a run that was stopped are taken up.
    void readAgain();
    void forgetFailures();

    /// So far, in the order of the files.
    [[nodiscard]] const BatchRows& rows() const { return *m_rows; }
    /// For another thread.
    [[nodiscard]] std::shared_ptr<const BatchRows> snapshot() const;
    [[nodiscard]] const BatchOverview& overview() const { return m_overview; }
    /// How many recordings there are to read. 0 until that is known, and for results.
    [[nodiscard]] size_t expected() const { return m_expected; }
    /// The files that an export must not replace.
    [[nodiscard]] std::vector<std::string> inputs() const;
    /// Those of the rows. A run must have started.
    [[nodiscard]] const BatchSettings& startedWith() const { return m_started->first; }

    /// What the files leave open, and the first that does.
    [[nodiscard]] const Question& question() const { return m_question; }
    [[nodiscard]] const QString& fileInQuestion() const { return m_fileInQuestion; }

    /// Whether there is nothing to show until it is answered.
    [[nodiscard]] bool waitsForAnswer() const
    {
        return m_question.isAsked() && m_overview.count(Status::Failed) == m_overview.rows();
    }
    /// Opens its recording as it was analysed.
    void openRow(const BatchRow& row);

    /// How the files are read, and their machine. The other parts come from the workspace.
    Setting<BatchSettings> settings;
    Setting<DateSettings> dates;
    Setting<bool> usesLibrary;
    Setting<TrendSettings> trendSettings;
    Setting<size_t> chosenTrend;

    Computation<QStringList> run; ///< Its value is what the user should know about it.
    Computation<std::vector<Trend>> trends;
    Computation<ShownTrend> shown;

Q_SIGNALS:
    void opened();
    void aboutToClear();
    /// There are more, or none any more.
    void rowsChanged();

private:
    struct Inbox;
    /// The library's contents tell when it was edited.
    using Inputs = std::pair<BatchSettings, std::shared_ptr<const LibraryContents>>;

    [[nodiscard]] Inputs currentInputs() const;
    void refresh();
    void start(const BatchSettings& chosen);
    void collect();
    void refreshTrends();
    void refreshShown();

    Workspace& m_workspace;
    MachineResults& m_machine;
    QStringList m_paths;
    bool m_isLookedAt = false;
    std::optional<Inputs> m_started;
    std::shared_ptr<Inbox> m_inbox;
    QTimer m_beat;
    std::shared_ptr<BatchRows> m_rows = std::make_shared<BatchRows>();
    BatchOverview m_overview;
    size_t m_expected = 0;
    std::vector<std::string> m_resultFiles;
    Question m_question;
    QString m_fileInQuestion;
};

} // namespace modescope
