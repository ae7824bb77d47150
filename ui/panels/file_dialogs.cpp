#include "panels/file_dialogs.h"

#include "session/recent_files.h"

#include <QFileDialog>
#include <QSettings>

namespace modescope {
namespace {

const char* const lastSavedKey = "last-saved";

QFileDialog* newDialog(QWidget* parent, const QString& title, QFileDialog::FileMode mode, const QString& filter,
                       const QString& beside = {})
{
    const QString known = beside.isEmpty() ? recentFiles::list().value(0) : beside;
    auto* dialog = new QFileDialog(parent, title, known.isEmpty() ? QString() : QFileInfo(known).path(), filter);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(mode);
    return dialog;
}

void ask(QFileDialog* dialog, const PathUse& then)
{
    QObject::connect(dialog, &QFileDialog::fileSelected, dialog->parent(), then);
    dialog->open();
}

} // namespace

void askForFile(QWidget* parent, const QString& title, const QString& filter, const PathUse& then,
                const QString& beside)
{
    ask(newDialog(parent, title, QFileDialog::ExistingFile, filter, beside), then);
}

void askForFiles(QWidget* parent, const QString& title, const QString& filter,
                 const std::function<void(const QStringList&)>& then)
{
    QFileDialog* dialog = newDialog(parent, title, QFileDialog::ExistingFiles, filter);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, then);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const PathUse& then)
{
    ask(newDialog(parent, title, QFileDialog::Directory, {}), then);
}

void askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters, const PathUse& then,
                    Existing existing)
{
    QFileDialog* dialog =
        newDialog(parent, title, QFileDialog::AnyFile, filters.join(";;"), QSettings().value(lastSavedKey).toString());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite, existing == Existing::IsOpened);
    // The dialog adds the ending itself, so that it also asks before that file is replaced.
    const auto useEnding = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    };
    useEnding(filters.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, useEnding);
    ask(dialog, [then](const QString& path) {
        QSettings().setValue(lastSavedKey, path);
        then(path);
    });
}

} // namespace modescope
