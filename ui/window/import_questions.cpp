#include "window/import_questions.h"

#include "dialogs/import_dialog.h"
#include "session/workspace.h"

#include <algorithm>

namespace modescope {

ImportQuestions::ImportQuestions(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(workspace), m_window(window)
{
    connect(&workspace, &Workspace::importInQuestion, this, [this](const Import& import) {
        enqueue({QString::fromStdString(import.path), import.spec, import.shape});
    });
}

void ImportQuestions::reviewCurrent()
{
    if (const OpenRecording* current = m_workspace.current())
        enqueue({QString::fromStdString(current->file.path), current->spec, current->shape});
}

void ImportQuestions::enqueue(Question question)
{
    m_queue.push_back(std::move(question));
    askNext();
}

void ImportQuestions::askNext()
{
    if (m_queue.empty())
        return;
    const Question& question = m_queue.front();
    if (!m_dialog) {
        const auto offer = question.spec == ImportSpec() ? importMemory::find(question.shape) : std::nullopt;
        m_dialog = new ImportDialog(m_workspace.jobs(), question.path, question.spec, offer, m_window);
        m_dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(
            m_dialog, &QDialog::finished, this, [this](int result) { answer(result == QDialog::Accepted); },
            Qt::SingleShotConnection);
        m_dialog->open();
    }
    m_dialog->setWaiting(static_cast<int>(std::ranges::count(m_queue, question.shape, &Question::shape)) - 1);
}

void ImportQuestions::answer(bool accepted)
{
    const Question question = m_queue.front();
    m_queue.pop_front();
    const ImportDialog* dialog = std::exchange(m_dialog, nullptr);
    QStringList others;
    if (dialog->appliesToWaiting()) {
        const auto waiting =
            std::ranges::stable_partition(m_queue, [&](const Question& next) { return next.shape != question.shape; });
        std::ranges::transform(waiting, std::back_inserter(others), &Question::path);
        m_queue.erase(waiting.begin(), waiting.end());
    }
    if (accepted) {
        m_workspace.openWith(question.path, dialog->spec());
        m_workspace.openAlike(question.path, question.shape, dialog->spec(), others, dialog->appliesToFolder());
    }
    askNext();
}

} // namespace modescope
