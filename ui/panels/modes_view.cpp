#include "panels/bench_views.h"
#include "panels/pages.h"
#include "panels/result_area.h"
#include "panels/saving.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/mode_views.h"
#include "present/text.h"
#include "session/results.h"

#include <QBoxLayout>

namespace modescope {
namespace {

QWidget* rebuiltPart(Workspace& workspace, Results& results)
{
    Computation<Rebuilt>& rebuilt = results.modes.rebuilt;
    QLabel* sentence = widgets::paragraph({}, "muted");
    auto* view = new FigureView;
    view->setAccessibleName(Text::tr("Rebuilt signal"));
    auto* analyse = new QPushButton(Text::tr("Show its spectra"));
    auto* save = new QPushButton(Text::tr("Export it…"));
    auto* row = new QHBoxLayout;
    row->addWidget(sentence, 1);
    row->addWidget(analyse);
    row->addWidget(save);
    row->setContentsMargins(12, 6, 12, 0);
    QWidget* part = widgets::column({view});
    static_cast<QVBoxLayout*>(part->layout())->insertLayout(0, row);

    whenReady(rebuilt, part, [=](const Rebuilt& sum) {
        sentence->setText(rebuiltSentence(sum.error));
        view->setFigure(sum.figure);
        analyse->setEnabled(!sum.imfs.empty());
    });
    QObject::connect(analyse, &QPushButton::clicked, &results, [&] {
        results.spectrum.imfs.set(rebuilt.value()->imfs);
        Q_EMIT results.viewRequested(Results::View::Spectra);
    });
    QObject::connect(save, &QPushButton::clicked, part, [part, &workspace, &rebuilt] {
        exportSignal(part, workspace, Text::tr("Export the Sum of the Ticked Modes"),
                     [sum = rebuilt.value()] { return sum->signal; });
    });
    return new ResultArea(rebuilt, results, part,
                          new EmptyState(Text::tr("Tick modes to sum them"),
                                         Text::tr("Their sum can be analysed in the Spectra view, or exported."), {}));
}

QWidget* tablePage(Workspace& workspace, Results& results)
{
    ModeResults& modes = results.modes;
    auto* table = new TableView(Text::tr("Table of the modes"));
    const auto isResidue = [table](size_t row) { return static_cast<int>(row) + 1 == table->model()->rowCount(); };
    table->setTicks(
        [=, &modes](size_t row) {
            return isResidue(row) ? modes.residueIsTicked.get() : modes.tickedImfs.get().contains(row);
        },
        [=, &modes](size_t row, bool isTicked) {
            if (isResidue(row))
                return modes.residueIsTicked.set(isTicked);
            modes.tickedImfs.setMember(row, isTicked);
        });
    QLabel* sentence = widgets::paragraph({}, "muted");
    sentence->setContentsMargins(12, 2, 12, 6);
    whenReady(modes.summary, table, [=, &modes](const ModeSummary& summary) {
        table->setRows(modeRows(summary, modes.decomposition.value()->signal.unit));
        sentence->setText(modeSentence(summary));
    });
    return widgets::column({table, sentence, widgets::divider(), rebuiltPart(workspace, results)}, {5, 0, 0, 4});
}

} // namespace

QWidget* modesView(Workspace& workspace, Results& results, const MakeWidget& needsRecording)
{
    ModeResults& modes = results.modes;
    auto* pages = new Pages(Text::tr("Parts of the modes"));
    pages->add(
        Text::tr("Waveforms"),
        new ResultArea(modes.figure, results, scrolling(viewOf(modes.figure, Text::tr("Modes"))), needsRecording()));
    pages->add(Text::tr("Table and sum"),
               new ResultArea(modes.summary, results, tablePage(workspace, results), needsRecording()));
    pages->add(
        Text::tr("Hilbert spectrum"),
        new ResultArea(modes.hilbert, results, viewOf(modes.hilbert, Text::tr("Hilbert spectrum")), needsRecording()));
    QObject::connect(pages, &Pages::currentChanged, &modes,
                     [&modes](int index) { modes.page.set(static_cast<ModeResults::Page>(index)); });
    return pages;
}

} // namespace modescope
