#include "session/library_document.h"

#include "workflow/add_references.h"

#include <QScopedValueRollback>
#include <QUndoCommand>

namespace modescope {

/// Some references, which are either in the library or in `removed`. Only the jobs touch it, one after another.
struct LibraryDocument::References {
    std::vector<ReferenceId> ids;
    std::vector<LibraryEntry> removed;

    void setPresent(const std::string& path, bool present)
    {
        if (!present && removed.empty()) {
            removed = Library(path).remove(ids);
        } else if (present && !removed.empty()) {
            restoreReferences(path, removed);
            removed.clear();
        }
    }
};

/// An addition or a removal. It goes on the stack when it is asked for, so that the stack has the order of the jobs.
class LibraryDocument::Edit : public QUndoCommand {
public:
    /// `first` makes the edit the first time. `report` says what was done.
    Edit(LibraryDocument& document, QString name, bool adds, std::function<void(const std::string&, References&)> first,
         std::function<QString(int references)> report)
        : QUndoCommand(name.replace('&', "&&")),
          m_document(document),
          m_adds(adds),
          m_first(std::move(first)),
          m_report(std::move(report))
    {
    }

    void undo() override { step(!m_adds); }
    void redo() override { step(m_adds); }

private:
    void step(bool present)
    {
        if (m_document.m_isRewinding)
            return;
        const auto first = std::exchange(m_first, nullptr);
        const auto count = std::make_shared<int>();
        const auto work = [=, references = m_references](const std::string& path) {
            first ? first(path, *references) : references->setPresent(path, present);
            *count = static_cast<int>(references->ids.size());
        };
        m_document.edit(work, [=, &document = m_document, command = this, report = m_report](bool succeeded) {
            if (!succeeded)
                document.rewind(command, first != nullptr);
            else if (first)
                Q_EMIT document.edited(report(*count));
        });
    }

    LibraryDocument& m_document;
    bool m_adds;
    std::function<void(const std::string&, References&)> m_first;
    std::function<QString(int)> m_report;
    std::shared_ptr<References> m_references = std::make_shared<References>();
};

LibraryDocument::LibraryDocument(Jobs& jobs, LibraryContents contents)
    : m_jobs(jobs), m_contents(std::make_shared<const LibraryContents>(std::move(contents)))
{
}

void LibraryDocument::add(const Addition& addition)
{
    const QString label = QString::fromStdString(addition.label);
    m_undoStack.push(new Edit(
        *this, tr("Add %1").arg(label), true,
        [addition](const std::string& path, References& references) {
            references.ids = addReferences(path, addition).front();
        },
        [label](int count) { return tr("Added %n reference(s) as %1.", nullptr, count).arg(label); }));
}

void LibraryDocument::remove(const std::vector<ReferenceId>& ids)
{
    m_undoStack.push(new Edit(
        *this, tr("Remove %n Reference(s)", nullptr, static_cast<int>(ids.size())), false,
        [ids](const std::string& path, References& references) { references = {ids, Library(path).remove(ids)}; },
        [](int count) { return tr("Removed %n reference(s). Edit ▸ Undo brings it/them back.", nullptr, count); }));
}

void LibraryDocument::reload()
{
    edit([](const std::string&) {}, [](bool) {});
}

void LibraryDocument::rewind(QUndoCommand* command, bool neverHappened)
{
    const QScopedValueRollback rewinding(m_isRewinding, true);
    if (m_undoStack.command(m_undoStack.index()) == command) {
        m_undoStack.redo();
    } else if (m_undoStack.command(m_undoStack.index() - 1) == command) {
        command->setObsolete(neverHappened);
        m_undoStack.undo();
    }
}

void LibraryDocument::edit(std::function<void(const std::string&)> work, std::function<void(bool)> done)
{
    m_jobs.start(
        Jobs::Lane::Edits, tr("Saving the library"), this,
        [path = m_contents->path, work = std::move(work)](const Progress&) {
            work(path);
            return Library(path).contents();
        },
        [this, done = std::move(done)](const Jobs::Outcome<LibraryContents>& outcome) {
            if (outcome.value) {
                m_contents = outcome.value;
                Q_EMIT changed();
            } else {
                Q_EMIT problem(outcome.error);
            }
            done(outcome.value != nullptr);
        });
}

} // namespace modescope
