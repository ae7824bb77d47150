#include "session/library_document.h"

#include "workflow/add_references.h"

#include <QUndoCommand>

namespace modescope {

/// Some references, which are either in the library or, after a removal, in `removed`. Only the jobs touch it.
struct LibraryDocument::References {
    std::vector<ReferenceId> ids;
    std::vector<LibraryEntry> removed;

    void toggle(const std::string& path)
    {
        if (removed.empty()) {
            removed = Library(path).remove(ids);
        } else {
            restoreReferences(path, removed);
            removed.clear();
        }
    }
};

/// An addition or a removal that has been made. Each is the other's undoing.
class LibraryDocument::Toggle : public QUndoCommand {
public:
    Toggle(LibraryDocument& document, std::shared_ptr<References> references, QString name)
        : QUndoCommand(name.replace('&', "&&")), m_document(document), m_references(std::move(references))
    {
    }

    void undo() override
    {
        m_document.edit([references = m_references](const std::string& path) { references->toggle(path); },
                        [&stack = m_document.m_undoStack](bool succeeded) {
                            if (!succeeded)
                                stack.clear(); // it no longer describes the file
                        });
    }

    void redo() override
    {
        if (std::exchange(m_isOnStack, true))
            undo();
    }

private:
    LibraryDocument& m_document;
    std::shared_ptr<References> m_references;
    bool m_isOnStack = false;
};

LibraryDocument::LibraryDocument(Jobs& jobs, LibraryContents contents)
    : m_jobs(jobs), m_contents(std::make_shared<const LibraryContents>(std::move(contents)))
{
}

void LibraryDocument::add(const Addition& addition)
{
    const auto references = std::make_shared<References>();
    const QString label = QString::fromStdString(addition.label);
    edit([=](const std::string& path) { references->ids = addReferences(path, addition).front(); },
         [=, this](bool succeeded) {
             if (!succeeded)
                 return;
             m_undoStack.push(new Toggle(*this, references, tr("Add %1").arg(label)));
             Q_EMIT edited(
                 tr("Added %n reference(s) as %1.", nullptr, static_cast<int>(references->ids.size())).arg(label));
         });
}

void LibraryDocument::remove(const std::vector<ReferenceId>& ids)
{
    const auto references = std::make_shared<References>(References{ids});
    const auto count = static_cast<int>(ids.size());
    edit([=](const std::string& path) { references->toggle(path); },
         [=, this](bool succeeded) {
             if (!succeeded)
                 return;
             m_undoStack.push(new Toggle(*this, references, tr("Remove %n Reference(s)", nullptr, count)));
             Q_EMIT edited(tr("Removed %n reference(s). Edit ▸ Undo brings it/them back.", nullptr, count));
         });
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
