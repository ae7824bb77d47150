#pragma once

#include "io/library/contents.h"
#include "session/jobs.h"

#include <QUndoStack>

namespace modescope {

struct Addition;

/// An open library. Each edit goes straight to the file, in the background, and can be undone.
class LibraryDocument : public QObject {
    Q_OBJECT
public:
    LibraryDocument(Jobs& jobs, LibraryContents contents);

    [[nodiscard]] const std::shared_ptr<const LibraryContents>& contents() const { return m_contents; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undoStack; }

    void add(const Addition& addition);
    void remove(const std::vector<ReferenceId>& ids);
    /// Takes up what other programs have changed.
    void reload();

Q_SIGNALS:
    void changed();
    void edited(const QString& whatWasDone);
    void problem(const QString& message);

private:
    class Edit;
    struct References;

    /// Runs `work` on the file and then reads its contents again. `done` learns whether it succeeded.
    void edit(std::function<void(const std::string& path)> work, std::function<void(bool)> done);

    /// Puts the stack back to before a step that failed, so that it can be tried again and nothing is lost.
    void rewind(QUndoCommand* command, bool neverHappened);

    Jobs& m_jobs;
    std::shared_ptr<const LibraryContents> m_contents;
    QUndoStack m_undoStack;
    bool m_isRewinding = false;
};

} // namespace modescope
