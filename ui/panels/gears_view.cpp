#include "panels/bench_views.h"
#include "panels/machine_form.h"
#include "panels/pages.h"
#include "panels/result_area.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/gear_views.h"
#include "present/text.h"
#include "session/results.h"

namespace modescope {

QWidget* gearsView(Workspace& workspace, Results& results, const MakeWidget& needsRecording)
{
    MachineResults& machine = results.machine;
    QLabel* speed = widgets::paragraph({}, "muted");
    speed->setAccessibleName(Text::tr("Tracked speed"));
    QLabel* notes = widgets::paragraph({}, "caution");
    auto* shafts = new TableView(Text::tr("Shafts"), 0);
    shafts->fitHeight();
    shafts->setStatusTip(Text::tr("Choose a shaft to see its average."));
    auto* gears = new TableView(Text::tr("Gears"), 0);
    auto* pages = new Pages(Text::tr("Parts of the gear analysis"));
    pages->add(Text::tr("Speed and orders"), viewOf(machine.orders, Text::tr("Orders")));
    pages->add(Text::tr("Shaft average"), scrolling(viewOf(machine.average, Text::tr("Shaft average"))));
    pages->add(Text::tr("Each gear"), gears);

    whenReady(machine.gears, pages, [=, &machine](const GearAnalysis& analysis) {
        speed->setText(speedSentence(analysis.tachometer));
        widgets::setLines(notes, allTranslated(analysis.notes));
        gears->setRows(gearRows(analysis));
        const size_t chosen = std::min(machine.averagedShaft.get(), analysis.shafts.size() - 1);
        shafts->setRows(shaftRows(analysis));
        shafts->selectRow(static_cast<int>(chosen));
    });
    QObject::connect(shafts->selectionModel(), &QItemSelectionModel::currentRowChanged, &machine,
                     [&machine](const QModelIndex& index) {
                         if (index.isValid())
                             machine.averagedShaft.set(static_cast<size_t>(index.row()));
                     });
    QObject::connect(shafts, &QTableView::clicked, pages, [pages] { pages->setCurrent(1); });

    auto* needsPulses = new EmptyState(
        Text::tr("Gears are followed by a tachometer"),
        Text::tr(
            "Its pulses give the shaft's angle, so that the turns of each shaft can be averaged even while the speed "
            "changes. Name its channel, and say how many pulses it gives in a turn."),
        {tachometerForm(workspace)});
    QWidget* content =
        widgets::column({widgets::textBlock({speed, notes, shafts}), widgets::divider(), pages}, {0, 0, 1});
    auto* area = new ResultArea(machine.gears, results, content, eitherNeed(workspace, needsRecording(), needsPulses));
    QObject::connect(area, &ResultArea::dimmedChanged, shafts, &QWidget::setDisabled);
    return area;
}

} // namespace modescope
