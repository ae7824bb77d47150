#pragma once

#include "analysis/machine.h"
#include "analysis/recipe.h"
#include "io/recording.h"
#include "session/import_memory.h"
#include "session/library_document.h"
#include "workflow/import.h"
#include "workflow/tachometer_channel.h"

#include <QUndoGroup>

#include <set>

namespace modescope {

namespace example {
class ScratchLibrary;
}

struct OpenRecording {
    Recording file;
    ImportSpec spec;
    std::shared_ptr<const Recording> calibrated; ///< The file under the spec. A new spec gives a new object.
    QString shape;
    std::optional<importMemory::Offer> offer; ///< What was chosen for an earlier file of this shape.
    Conditions conditions;
    Machine machine;
    std::optional<size_t> tachometerChannel;
    size_t pulsesPerTurn = 0; ///< 0 if unknown.
    size_t channelIndex = 0;
    Span selection;
    /// The channels to diagnose together. Until the user ticks any, those that the library has.
    std::optional<std::set<size_t>> ticked;

    [[nodiscard]] const Channel& channel() const { return calibrated->channels[channelIndex]; }
    [[nodiscard]] QString name() const;
    [[nodiscard]] bool lacksRate() const { return !channel().rateHz; }
    /// Moves the channel and the selection if need be.
    void keepInsideFile();
    /// Once both its channel and its pulses are known.
    [[nodiscard]] std::optional<TachometerChannel> tachometer() const;
    [[nodiscard]] bool isDescribed() const
    {
        return machine != Machine() || tachometer() || !conditions.machine.empty();
    }
};

/// All that the user has opened and chosen. It computes nothing; Results does that.
class Workspace : public QObject {
    Q_OBJECT
public:
    explicit Workspace(Jobs& jobs);

    [[nodiscard]] Jobs& jobs() const { return m_jobs; }
    /// Hands what `work` returns to `use`, or reports why it failed.
    template <typename Work, typename Use>
    void inBackground(Jobs::Lane lane, const QString& name, Work work, Use use)
    {
        m_jobs.start(lane, name, this, std::move(work), [this, use = std::move(use)](const auto& outcome) {
            if (!outcome.error.isEmpty())
                Q_EMIT problem(outcome.error);
            if (outcome.value)
                use(*outcome.value);
        });
    }

    /// Recordings and libraries alike. A table that leaves something open gives importInQuestion() instead, and a
    /// project projectRequested(). Folders and .jsonl results give one batchRequested().
    void open(const QStringList& paths);
    /// Under the user's choices, which are remembered for files of its shape.
    void openWith(const QString& path, const ImportSpec& spec);
    /// Those of `others`, and with `wholeFolder` of the files beside `path`, that have the shape. The current one
    /// stays.
    void openAlike(const QString& path, const QString& shape, const ImportSpec& spec, const QStringList& others,
                   bool wholeFolder);
    /// How a recording was read and described elsewhere.
    struct Known {
        ImportSpec spec;
        Conditions conditions;
        Machine machine;
    };
    /// Shows a span of a channel, at this rate if the file has none.
    void openAt(const Origin& origin, double rateHz, Span span, const std::optional<Known>& known = {});
    void openExample();
    void close(size_t index);
    /// In place of all that are open. Channels and selections are moved inside their files if need be.
    void setRecordings(std::vector<OpenRecording> recordings, size_t current);

    [[nodiscard]] const std::vector<OpenRecording>& recordings() const { return m_recordings; }
    [[nodiscard]] size_t currentIndex() const { return m_current; }
    /// Null if none is open. The setters below then do nothing.
    [[nodiscard]] const OpenRecording* current() const;
    void setCurrent(size_t index, size_t channel);
    /// In the file's order. The one that is shown is always among them.
    [[nodiscard]] std::vector<size_t> comparedChannels(const OpenRecording& open) const;
    void setCompared(size_t index, size_t channel, bool isCompared);
    /// Moves it inside the channel if need be.
    void select(Span span);
    /// Reads the file again if need be.
    void setSpec(const ImportSpec& spec);
    /// Of all open recordings.
    void fillMissingRates(double rateHz);
    void setConditions(const Conditions& conditions);
    /// Takes the conditions, the machine and the tachometer of `described`. Throws if the machine cannot be.
    void describe(const OpenRecording& described);

    [[nodiscard]] const Recipe& recipe() const { return m_recipe; }
    void setRecipe(const Recipe& recipe);
    [[nodiscard]] bool analysesSelectionOnly() const { return m_analysesSelectionOnly; }
    void setAnalysesSelectionOnly(bool selectionOnly);

    /// The whole channel, or that selection of it.
    [[nodiscard]] Span analysedSpan(const OpenRecording& open, Span selection) const;

    enum class Opening {
        Existing,
        CreateIfMissing,
        Quietly, ///< Without libraryOpened(), for one that the user did not just ask for.
    };
    /// `then` runs once it is open.
    void openLibrary(const QString& path, Opening opening = Opening::Existing, std::function<void()> then = {});
    void closeLibrary();
    /// Without libraryClosed(), since the user did not ask for it.
    void closeLibraryQuietly();
    /// The example's library for a simulated recording, and the user's for all else, so that the two never mix. May be
    /// null.
    [[nodiscard]] LibraryDocument* library() const;
    [[nodiscard]] LibraryDocument* userLibrary() const { return m_userLibrary.get(); }
    [[nodiscard]] QUndoGroup& undoGroup() { return m_undoGroup; }

    /// Null until there is a library with references.
    [[nodiscard]] std::shared_ptr<const LibraryContents> references() const;

Q_SIGNALS:
    void recordingsChanged();
    /// Another recording or channel, or another spec or conditions for it.
    void currentChanged();
    void selectionChanged();
    void settingsChanged();
    void libraryChanged();
    void importInQuestion(const modescope::Import& import);
    void projectRequested(const QString& path);
    void batchRequested(const QStringList& paths);
    void recordingsOpened(const QStringList& paths);
    void libraryOpened(const QString& path);
    void libraryClosed();
    void exampleOpened();
    void spanOpened();
    void problem(const QString& message);
    void notice(const QString& message);

private:
    void openRecordingFiles(const std::vector<Import>& files, bool isChosen);
    [[nodiscard]] size_t indexOf(const std::string& path) const;
    /// Replaces one of the same path.
    size_t add(const Recording& recording, const ImportSpec& spec = {}, const QString& shape = {});
    void calibrate(OpenRecording& open, const ImportSpec& spec);
    void announceRecordings();
    void announceCurrent();
    std::unique_ptr<LibraryDocument> makeDocument(LibraryContents contents);
    void announceLibrary();

    Jobs& m_jobs;
    std::vector<OpenRecording> m_recordings;
    size_t m_current = 0;
    Recipe m_recipe;
    bool m_analysesSelectionOnly = false;
    QUndoGroup m_undoGroup;
    std::shared_ptr<const example::ScratchLibrary> m_exampleFile;
    std::unique_ptr<LibraryDocument> m_exampleLibrary;
    std::unique_ptr<LibraryDocument> m_userLibrary;
};

} // namespace modescope
