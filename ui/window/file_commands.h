#pragma once

#include "window/import_questions.h"

#include <QObject>

#include <functional>

class QFileDialog;

namespace modescope {

struct OpenRecording;
class Results;
class Workspace;

/// The commands that ask the user something before they act.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(Workspace& workspace, Results& results, QWidget* window);

    /// To be opened without blocking. It starts in the folder that was used last, and deletes itself.
    [[nodiscard]] QFileDialog* fileDialog(const QString& title, const QString& filter) const;

    void openRecordings();
    void openFolder();
    void openResults();
    void openLibrary();
    /// `then` runs once the library is open.
    void newLibrary(std::function<void()> then = {});
    void addSelection();
    /// All that was diagnosed, with the verdict as the proposed label.
    void addDiagnosed();
    void reviewImport() { m_questions.reviewCurrent(); }
    enum class Extent { Selection, Channel };
    void exportSignal(Extent extent);

    void chooseBearing();

    enum class Source { Folder, List };
    void evaluate(Source source);

Q_SIGNALS:
    void evaluationChosen();

private:
    /// Takes in what is being typed in a field, and waits for the channel under it.
    void withLoadedChannel(const std::function<void(const OpenRecording&, Recording)>& then);
    void askForLabel(const OpenRecording& open, Span span, const std::string& proposal);

    Workspace& m_workspace;
    Results& m_results;
    QWidget* m_window;
    ImportQuestions m_questions;
};

} // namespace modescope
