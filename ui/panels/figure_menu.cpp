#include "panels/figure_menu.h"

#include "io/files.h"
#include "present/tables.h"
#include "present/text.h"
#include "render/figure_view.h"
#include "session/workspace.h"

#include <QActionGroup>
#include <QBuffer>
#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace modescope {
namespace {

/// The dialog adds the chosen filter's ending itself, so that it also asks before that file is replaced.
QString askWhereToSave(QWidget* parent, const QString& title, const QStringList& filters)
{
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useEnding = [&](const QString& filter) { dialog.setDefaultSuffix(filter.section('.', -1).chopped(1)); };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useEnding);
    useEnding(filters.front());
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void save(const QString& path, Workspace& workspace, std::function<void(QIODevice&, const Progress&)> write)
{
    std::vector<std::string> inputs;
    for (const OpenRecording& open : workspace.recordings())
        inputs.push_back(open.file.path);
    workspace.jobs().start(
        Jobs::Lane::Files, Text::tr("Saving %1").arg(QFileInfo(path).fileName()), &workspace,
        [file = path.toStdString(), inputs, write = std::move(write)](const Progress& progress) {
            requireWritable(file, inputs);
            writeAtomically(file, [&](QIODevice& device) { write(device, progress); });
            return true;
        },
        [&workspace, path](const Jobs::Outcome<bool>& outcome) {
            if (outcome.value)
                Q_EMIT workspace.notice(Text::tr("Saved %1.").arg(path));
            else if (!outcome.error.isEmpty())
                Q_EMIT workspace.problem(outcome.error);
        });
}

void savePicture(FigureView& view, const FigureShot& shot, Workspace& workspace)
{
    const QString path = askWhereToSave(
        &view, Text::tr("Save Picture"),
        {Text::tr("PNG image (*.png)"), Text::tr("SVG drawing (*.svg)"), Text::tr("PDF document (*.pdf)")});
    if (path.isEmpty())
        return;
    try {
        save(path, workspace,
             [bytes = shot.encoded(path.toStdString())](QIODevice& device, const Progress&) { device.write(bytes); });
    } catch (const Error&) {
        Q_EMIT workspace.problem(currentFailure());
    }
}

void saveData(FigureView& view, const Panel& panel, Workspace& workspace)
{
    const QString path = askWhereToSave(&view, Text::tr("Save Data"), {Text::tr("CSV table (*.csv)")});
    if (path.isEmpty())
        return;
    save(path, workspace, [panel](QIODevice& device, const Progress& progress) {
        CsvWriter csv(device);
        writePanel(csv, panel, progress);
    });
}

void copyData(const Panel& panel)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter csv(buffer, '\t');
    writePanel(csv, panel);
    QGuiApplication::clipboard()->setText(QString::fromUtf8(buffer.data()));
}

} // namespace

void showFigureMenu(FigureView& view, size_t panelIndex, QPoint globalPosition, Workspace& workspace)
{
    // The view may get another figure while the menu is open.
    const FigureShot shot = view.shot();
    const Panel panel = shot.figure->panels[panelIndex];
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto whileShown = [&view, shot](std::function<void()> change) {
        return [&view, shot, change = std::move(change)] {
            if (view.figure() == shot.figure)
                change();
        };
    };
    menu->addAction(Text::tr("&Fit"), &view, whileShown([=, &view] { view.fit(panelIndex); }));
    if (panel.initialView() != panel.limits())
        menu->addAction(Text::tr("Show &All"), &view,
                        whileShown([=, &view] { view.showX(panelIndex, panel.limits()); }));
    if (panel.kind != Panel::Waveform) {
        menu->addSeparator();
        auto* scales = new QActionGroup(menu);
        const auto addScale = [&](const QString& name, Scale scale) {
            QAction* action =
                menu->addAction(name, &view, whileShown([=, &view] { view.setScale(panelIndex, scale); }));
            scales->addAction(action)->setCheckable(true);
            action->setChecked(shot.views[panelIndex].scale == scale);
        };
        addScale(Text::tr("&Linear"), Scale::Linear);
        addScale(Text::tr("L&ogarithmic"), Scale::Logarithmic);
        if (panel.kind == Panel::Spectrum)
            addScale(Text::tr("Deci&bels"), Scale::Decibel);
    }
    menu->addSeparator();
    menu->addAction(Text::tr("&Copy Picture"), &view, [=] { QGuiApplication::clipboard()->setImage(shot.image()); });
    constexpr size_t mostRowsCopied = 1'000'000; // about what a spreadsheet holds
    menu->addAction(Text::tr("Copy &Data"), &view, [=] { copyData(panel); })
        ->setEnabled(!panel.traces.empty() && panel.traces.front().series.values().size() <= mostRowsCopied);
    menu->addAction(Text::tr("Save &Picture…"), &view, [=, &view, &workspace] { savePicture(view, shot, workspace); });
    menu->addAction(Text::tr("&Save Data…"), &view, [=, &view, &workspace] { saveData(view, panel, workspace); })
        ->setEnabled(!panel.traces.empty());
    menu->popup(globalPosition);
}

} // namespace modescope
