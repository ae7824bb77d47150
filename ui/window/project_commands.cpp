#include "window/project_commands.h"

#include "io/files.h"
#include "panels/banner.h"
#include "panels/file_dialogs.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/autosave.h"
#include "session/project_document.h"
#include "window/command_context.h"

#include <QFileInfo>

namespace modescope {
namespace {

void saveAs(QWidget& window, ProjectDocument& document)
{
    // The dialog has asked before it gives the name of a file that exists.
    askWhereToSave(&window, Text::tr("Save the Project"), {Text::tr("Projects (*.msproj)")},
                   [&document](const QString& path) { document.saveAs(path, QFileInfo::exists(path)); });
}

QString offerText(const LeftWork& work)
{
    const Project& project = work.project;
    const QString time = QLocale().toString(work.time, QLocale::ShortFormat);
    if (!project.recoveryOf.path.empty())
        return Text::tr("Changes to %1 from %2 were not saved.")
            .arg(QString::fromStdString(fileName(project.recoveryOf.path)), time);
    const std::string shown = project.recordings.empty() ? project.settings.evaluationSource.path.toStdString()
                                                         : project.recordings[project.current].file.path;
    return Text::tr("Work on %1 from %2 was not saved.").arg(QString::fromStdString(fileName(shown)), time);
}

Banner* offerBanner(Autosave& autosave)
{
    auto* banner = new Banner(Banner::Kind::Notice);
    banner->addButton(Text::tr("Restore"), [&autosave] { autosave.restoreOffer(); });
    banner->addButton(Text::tr("Discard"), [&autosave] { autosave.discardOffer(); });
    QObject::connect(&autosave, &Autosave::offerChanged, banner, [banner, &autosave] {
        banner->setMessages(autosave.offer() ? QStringList{offerText(*autosave.offer())} : QStringList());
    });
    return banner;
}

/// Its buttons are for the first of them.
Banner* absentBanner(QWidget& window, ProjectDocument& document)
{
    auto* banner = new Banner(Banner::Kind::Caution);
    banner->addButton(Text::tr("Locate…"), [&window, &document] {
        const std::string old = document.absent().front().entry.file.path;
        askForFile(
            &window, Text::tr("Where Is %1?").arg(QString::fromStdString(fileName(old))), {},
            [old, &document](const QString& path) { document.locate(old, path); }, QString::fromStdString(old));
    });
    banner->addButton(Text::tr("Remove from the project"), [&document] {
        const std::string path = document.absent().front().entry.file.path;
        document.forget(path);
    });
    QObject::connect(&document, &ProjectDocument::warningsChanged, banner, [banner, &document] {
        QStringList lines;
        std::ranges::transform(document.absent(), std::back_inserter(lines), &ProjectDocument::Absent::problem);
        banner->setMessages(lines);
    });
    return banner;
}

Banner* changedRecordingsBanner(ProjectDocument& document)
{
    auto* banner = new Banner(Banner::Kind::Caution);
    QObject::connect(&document, &ProjectDocument::warningsChanged, banner, [banner, &document] {
        QStringList lines;
        for (const QString& path : document.changedRecordings())
            lines += Text::tr("%1 has changed since the project was saved. Saving accepts it as it is now.").arg(path);
        banner->setMessages(lines);
    });
    return banner;
}

Banner* changedProjectBanner(ProjectDocument& document)
{
    auto* banner = new Banner(Banner::Kind::Caution);
    banner->addButton(Text::tr("Open it again"), [&document] { document.open(document.path()); });
    QObject::connect(&document, &ProjectDocument::warningsChanged, banner, [banner, &document] {
        banner->setMessages(document.isChangedOnDisk()
                                ? QStringList{Text::tr("Another program has changed %1.").arg(document.path())}
                                : QStringList());
    });
    return banner;
}

} // namespace

QList<QAction*> projectActions(const CommandContext& context, ProjectDocument& document)
{
    QWidget& window = *context.window;
    const auto open = [&window, &document] {
        askForFile(&window, Text::tr("Open a Project"), Text::tr("Projects (*.msproj);;All files (*)"),
                   [&document](const QString& path) { document.open(path); });
    };
    const auto save = [&window, &document] { document.path().isEmpty() ? saveAs(window, document) : document.save(); };
    return {context.command(Text::tr("Open &Project…"), {}, {}, open),
            context.command(Text::tr("Sa&ve Project"), QKeySequence::Save, {}, save),
            context.command(Text::tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, {},
                            [&window, &document] { saveAs(window, document); }),
            context.command(Text::tr("C&lose Project"), {}, {}, [&document] { document.close(); })};
}

QWidget* projectBanners(QWidget& window, ProjectDocument& document, Autosave& autosave)
{
    return widgets::column({offerBanner(autosave), changedProjectBanner(document), absentBanner(window, document),
                            changedRecordingsBanner(document)});
}

} // namespace modescope
