#include "window/figure_menu.h"

#include "dialogs/export_dialog.h"
#include "panels/file_dialogs.h"
#include "panels/saving.h"
#include "present/tables.h"
#include "present/text.h"
#include "render/figure_view.h"
#include "session/workspace.h"
#include "window/command_context.h"
#include "window/export_commands.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace modescope {
namespace {

void saveData(FigureView& view, const Panel& panel, Workspace& workspace)
{
    askWhereToSave(&view, Text::tr("Save Data"), {Text::tr("CSV table (*.csv)")},
                   [panel, &workspace](const QString& path) {
                       saveInBackground(workspace, path, [panel](const std::string& file, const Progress& progress) {
                           writeCsv(file, [&](CsvWriter& csv) { writePanel(csv, panel, progress); });
                           return std::vector<Message>();
                       });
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
    const std::shared_ptr<const Figure> figure = view.figure();
    const Panel panel = figure->panels[panelIndex];
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto whileShown = [&view, figure](std::function<void()> change) {
        return [&view, figure, change = std::move(change)] {
            if (view.figure() == figure)
                change();
        };
    };
    menu->addAction(Text::tr("&Fit"), &view, whileShown([=, &view] { view.fit(panelIndex); }));
    if (panel.initialView() != panel.limits())
        menu->addAction(Text::tr("Show &All"), &view,
                        whileShown([=, &view] { view.showX(panelIndex, panel.limits()); }));
    if (panel.kind != Panel::Waveform) {
        menu->addSeparator();
        const auto addScale = [&](const QString& name, Scale scale) {
            addChoice(*menu, name, view.views()[panelIndex].scale == scale,
                      whileShown([=, &view] { view.setScale(panelIndex, scale); }));
        };
        addScale(Text::tr("&Linear"), Scale::Linear);
        if (!panel.heatMap)
            addScale(Text::tr("L&ogarithmic"), Scale::Logarithmic);
        if (panel.heatMap ? panel.heatMap->scale == Scale::Decibel : panel.kind == Panel::Spectrum && !panel.isPower)
            addScale(Text::tr("Deci&bels"), Scale::Decibel);
    }
    if (panel.kind == Panel::Spectrum && !panel.traces.empty()) {
        QMenu* cursors = menu->addMenu(Text::tr("C&ursor"));
        const auto& shown = view.views()[panelIndex].cursor;
        const auto addCursor = [&](const QString& name, std::optional<Cursor::Kind> kind) {
            addChoice(*cursors, name, shown ? kind == shown->kind : !kind,
                      whileShown([=, &view] { view.setCursorKind(panelIndex, kind); }));
        };
        addCursor(Text::tr("&None"), std::nullopt);
        addCursor(Text::tr("&Harmonics"), Cursor::Harmonics);
        addCursor(Text::tr("&Sidebands"), Cursor::Sidebands);
        addCursor(Text::tr("&Difference"), Cursor::Difference);
        cursors->addSeparator();
        cursors->addAction(Text::tr("Click or Ctrl+← → moves it; with Shift, its second line"))->setEnabled(false);
    }
    menu->addSeparator();
    menu->addAction(Text::tr("&Copy Picture"), &view, whileShown([&view, &workspace] {
                        copySheet(workspace, Sheet::of(view.asSeen()), chosenPrintStyle());
                    }));
    constexpr size_t mostRowsCopied = 1'000'000; // about what a spreadsheet holds
    const size_t rows = panel.heatMap          ? panel.heatMap->values.size()
                        : panel.traces.empty() ? 0
                                               : panel.traces.front().series.values().size();
    menu->addAction(Text::tr("Copy &Data"), &view, [=] { copyData(panel); })
        ->setEnabled(rows > 0 && rows <= mostRowsCopied);
    menu->addAction(Text::tr("&Export the Figure…"), &view,
                    whileShown([=, &view, &workspace] { exportFigure(view, panelIndex, workspace); }));
    menu->addAction(Text::tr("&Save Data…"), &view, [=, &view, &workspace] { saveData(view, panel, workspace); })
        ->setEnabled(rows > 0);
    menu->popup(globalPosition);
}

} // namespace modescope
