#include "window/library_commands.h"

#include "analysis/decomposition.h"
#include "dialogs/add_folder_dialog.h"
#include "dialogs/add_reference_dialog.h"
#include "panels/commands.h"
#include "panels/file_dialogs.h"
#include "present/descriptions.h"
#include "present/text.h"
#include "window/command_context.h"
#include "workflow/merge_libraries.h"

#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

namespace modescope {
namespace {

struct Curator : CommandContext {
    void openLibrary() const
    {
        askForFile(window, Text::tr("Open a Library"), Text::tr("Libraries (*.mslib);;All files (*)"),
                   [*this](const QString& path) { workspace.openLibrary(path); });
    }

    /// `then` runs once it is open.
    void newLibrary(const std::function<void()>& then = {}) const
    {
        askWhereToSave(
            window, Text::tr("Where to Keep the Library"), {Text::tr("Libraries (*.mslib)")},
            [*this, then](const QString& path) {
                workspace.openLibrary(path, Workspace::Opening::CreateIfMissing, then);
            },
            Existing::IsOpened);
    }

    void askForLabel(Span span, const std::string& proposal = {}) const
    {
        Signals selection;
        try {
            selection = results.channel.value()->signalsOf(span, workspace.current()->conditions);
        } catch (const Error&) {
            Q_EMIT workspace.problem(currentFailure());
            return;
        }
        const QPointer library = workspace.library();
        auto* dialog = new AddReferenceDialog(selection, library ? *library->contents() : LibraryContents(), window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->propose(QString::fromStdString(proposal));
        QObject::connect(dialog, &QDialog::accepted, window, [*this, dialog, library] {
            if (library)
                library->add(dialog->addition());
            else
                newLibrary([*this, addition = dialog->addition()] { workspace.userLibrary()->add(addition); });
        });
        dialog->open();
    }

    /// All that was diagnosed, with the verdict as the proposed label.
    void addDiagnosed() const
    {
        const OpenRecording& open = *workspace.current();
        const Computation<DiagnosisResult>& result = results.diagnosis.result;
        askForLabel(workspace.analysedSpan(open, open.selection),
                    result.isReady() ? result.value()->verdictLabel() : std::string());
    }

    /// Asks for a library first if there is none.
    void perform(const QString& name, const LibraryDocument::Change& change) const
    {
        if (!workspace.userLibrary())
            return newLibrary([*this, name, change] { perform(name, change); });
        workspace.userLibrary()->perform(name, change);
        Q_EMIT results.viewRequested(Results::View::Library);
    }

    void addFolder() const
    {
        askForFolder(window, Text::tr("A Folder with a Folder for Each Class"), [*this](const QString& path) {
            workspace.inBackground(
                Jobs::Lane::Files, Text::tr("Listing the recordings"),
                [path](const Progress&) { return readLabelledFiles(path.toStdString()); },
                [*this](const LabelledFiles& found) { askHowToRead(found); });
        });
    }

    void askHowToRead(const LabelledFiles& found) const
    {
        auto* dialog = new AddFolderDialog(found, window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &QDialog::accepted, window, [*this, dialog] {
            workspace.inBackground(Jobs::Lane::Files, Text::tr("Reading the recordings"), dialog->reader(),
                                   [*this](const std::vector<Addition>& additions) {
                                       perform(Text::tr("Add a Folder"), [additions](Library& library) {
                                           return Text::tr("Added %n recording(s).", nullptr,
                                                           static_cast<int>(addReferences(library, additions).size()));
                                       });
                                   });
        });
        dialog->open();
    }

    void merge() const
    {
        askForFile(window, Text::tr("A Library to Take In"), Text::tr("Libraries (*.mslib);;All files (*)"),
                   [*this, ours = workspace.userLibrary()->contents()->path](const QString& other) {
                       workspace.inBackground(
                           Jobs::Lane::Files, Text::tr("Comparing the libraries"),
                           [=](const Progress& progress) { return previewMerge(ours, other.toStdString(), progress); },
                           [*this, other](const MergeReport& preview) { confirmMerge(other, preview); });
                   });
    }

    void confirmMerge(const QString& other, const MergeReport& preview) const
    {
        constexpr size_t mostShown = 12;
        const QStringList clashes = allTranslated(preview.clashes);
        auto* box = new QMessageBox(QMessageBox::NoIcon, Text::tr("Merge Libraries"), {}, QMessageBox::Cancel, window);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        const QString summary = Text::tr("%1 brings %n new reference(s); %2 are here already.", nullptr,
                                         static_cast<int>(preview.added.size()))
                                    .arg(QFileInfo(other).fileName(), countText(preview.duplicates));
        box->setText(
            summary + "\n\n" +
            (clashes.isEmpty() ? Text::tr("Nothing clashes.") : "• " + clashes.mid(0, mostShown).join("\n• ")));
        if (preview.clashes.size() > mostShown)
            box->setDetailedText(clashes.join('\n'));
        QObject::connect(
            box->addButton(Text::tr("Merge"), QMessageBox::AcceptRole), &QPushButton::clicked, window, [*this, other] {
                perform(Text::tr("Merge %1").arg(QFileInfo(other).fileName()), [other](Library& library) {
                    return Text::tr("Added %n reference(s).", nullptr,
                                    static_cast<int>(mergeInto(library, other.toStdString()).added.size()));
                });
            });
        box->open();
    }

    void resegment() const
    {
        LibraryDocument* document = workspace.library();
        auto* dialog = new QInputDialog(window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setWindowTitle(Text::tr("Segment Length"));
        dialog->setLabelText(Text::tr("Samples in a segment. All spans are cut again, and no samples are lost."));
        dialog->setIntRange(static_cast<int>(shortestSignal), static_cast<int>(longestDecomposition));
        dialog->setIntStep(1000);
        dialog->setIntValue(static_cast<int>(document->contents()->segmentSamples));
        QObject::connect(dialog, &QInputDialog::intValueSelected, document, [document](int samples) {
            document->perform(Text::tr("Change the Segment Length"), [samples](Library& library) {
                library.resegment(static_cast<size_t>(samples));
                return librarySummary(library.contents());
            });
        });
        dialog->open();
    }

    void selectTypical() const
    {
        const auto loaded = results.channel.value();
        const auto& terms = results.diagnosis.terms;
        const OpenRecording& open = *workspace.current();
        const size_t length =
            terms.isReady() ? terms.value()->recording.segmentAt(*open.channel().rateHz) : open.selection.count;
        workspace.inBackground(
            Jobs::Lane::Files, Text::tr("Looking for the most typical segment"),
            [=](const Progress& progress) {
                return typicalSegment(loaded->signalsOf(loaded->whole(), {}), length, progress);
            },
            [*this, loaded](Span span) {
                if (results.channel.value() == loaded)
                    workspace.select(span);
            });
    }
};

} // namespace

void addLibraryCommands(Commands& commands, const CommandContext& context)
{
    const Curator on{context};
    const Workspace& workspace = context.workspace;
    const auto isNoExample = [&workspace] { return workspace.library() == workspace.userLibrary(); };
    commands.newLibrary = on.command(Text::tr("&New Library…"), {}, {}, [on] { on.newLibrary(); });
    commands.openLibrary =
        on.command(Text::tr("&Open Library…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, {}, [on] { on.openLibrary(); });
    commands.addSelection = on.command(
        Text::tr("&Add the Selection As…"), Qt::CTRL | Qt::Key_L,
        Text::tr("Keep the selection in the library as an example of a condition."),
        [on] { on.askForLabel(on.workspace.current()->selection); }, on.hasChannel());
    commands.addDiagnosed = on.command(
        Text::tr("This &Was in Fact…"), {},
        Text::tr("Keep the diagnosed recording in the library under its true condition."), [on] { on.addDiagnosed(); },
        on.hasChannel());
    commands.selectTypical = on.command(
        Text::tr("Select the Most &Typical Segment"), {},
        Text::tr("Select the segment that best stands for the recording."), [on] { on.selectTypical(); },
        on.hasChannel());
    commands.addFolder = on.command(
        Text::tr("Add a Folder for &Each Class…"), {}, Text::tr("Add the recordings of each subfolder under its name."),
        [on] { on.addFolder(); }, isNoExample);
    commands.mergeLibrary = on.command(
        Text::tr("&Merge Another Library…"), {}, Text::tr("See what clashes, and then take it in."),
        [on] { on.merge(); }, [=, &workspace] { return isNoExample() && workspace.userLibrary(); });
    commands.resegment = on.command(
        Text::tr("Change the &Segment Length…"), {}, {}, [on] { on.resegment(); },
        [&workspace] { return workspace.references() != nullptr; });
}

} // namespace modescope
