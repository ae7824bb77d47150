#include "panels/bench_views.h"
#include "panels/result_area.h"
#include "panels/table_view.h"
#include "panels/widgets.h"
#include "present/spectrum_axes.h"
#include "present/spectrum_tables.h"
#include "present/text.h"
#include "session/results.h"

#include <QBoxLayout>
#include <QMenu>

namespace modescope {
namespace {

QPushButton* overlayButton(Workspace& workspace, SpectrumResults& spectrum)
{
    auto* button = new QPushButton(Text::tr("Overlay"));
    button->setToolTip(widgets::toolTip(
        Text::tr("Draw other open recordings under this one, each in the channel that it last showed.")));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu, [menu, &workspace, &spectrum] {
        menu->clear();
        for (const OpenRecording& open : workspace.recordings()) {
            if (&open == workspace.current())
                continue;
            QAction* action = menu->addAction(
                widgets::withoutMnemonic(open.name()), &spectrum,
                [path = open.file.path, &spectrum](bool isOn) { spectrum.overlaid.setMember(path, isOn); });
            action->setCheckable(true);
            action->setChecked(spectrum.overlaid.get().contains(open.file.path));
        }
        if (menu->isEmpty())
            menu->addAction(Text::tr("Open another recording first"))->setEnabled(false);
    });
    return button;
}

QString hintFor(const SpectralAnalysis& analysis)
{
    if (analysis.kurtogram)
        return Text::tr("Click a cell of the kurtogram to take its band.");
    if (analysis.is(SpectrumKind::Amplitude) || analysis.is(SpectrumKind::Density))
        return Text::tr("Shift+drag a band for its envelope spectrum; right-click for cursors.");
    return {};
}

void connectBands(FigureView& view, SpectrumResults& spectrum)
{
    QObject::connect(&view, &FigureView::bandSelected, &spectrum, [&spectrum](size_t, Range band) {
        const auto shown = spectrum.shown.value();
        if (shown && shown->analysis.settings.convertsMotion()) {
            const double perHz = shown->analysis.axisPerHz();
            spectrum.demodulate({std::floor(std::max(0.0, band.low) / perHz),
                                 std::min(std::ceil(band.high / perHz), shown->analysis.signal.rateHz / 2)});
        }
    });
    QObject::connect(&view, &FigureView::pointClicked, &spectrum, [&spectrum](size_t panel, double hz, double level) {
        const auto shown = spectrum.shown.value();
        if (shown && shown->analysis.kurtogram && panel + 1 == shown->figure->panels.size())
            spectrum.demodulate(
                shown->analysis.kurtogram->bandAt(shown->figure->panels[panel].heatMap->rowAt(level), hz));
    });
}

} // namespace

QWidget* spectraView(Workspace& workspace, Results& results, const MakeWidget& needsRecording)
{
    SpectrumResults& spectrum = results.spectrum;
    auto* view = new FigureView;
    view->setAccessibleName(Text::tr("Spectrum"));
    connectBands(*view, spectrum);
    auto* peaks = new TableView(Text::tr("Peaks of the spectrum"), 0);
    QLabel* facts = widgets::paragraph({}, "muted");
    facts->setAccessibleName(Text::tr("About the spectrum"));
    whenReady(spectrum.shown, view, [=, &spectrum](const ShownSpectrum& shown) {
        const SpectralAnalysis& analysis = shown.analysis;
        view->setFigure(shown.figure);
        peaks->setRows(analysis.is(SpectrumKind::Kurtogram) ? kurtogramTable(*analysis.kurtogram)
                                                            : peakTable(analysis));
        QStringList names;
        std::ranges::transform(spectrum.imfs.get(), std::back_inserter(names), imfName);
        const QString source = names.isEmpty() ? QString() : Text::tr("Of %1 of the selection.").arg(names.join(" + "));
        facts->setText((QStringList{source} + spectrumFacts(analysis) << hintFor(analysis)).join(' ').trimmed());
    });

    // The button stays in reach when an overlay is why nothing can be shown.
    auto* row = new QHBoxLayout;
    row->setContentsMargins(12, 4, 8, 0);
    row->addWidget(facts, 1);
    row->addWidget(overlayButton(workspace, spectrum), 0, Qt::AlignTop | Qt::AlignRight);
    QObject::connect(&spectrum.shown, &ComputationBase::changed, facts, [facts, &spectrum] {
        if (!spectrum.shown.value())
            facts->clear();
    });
    peaks->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QWidget* page = widgets::column(
        {new ResultArea(spectrum.shown, results, widgets::column({view, widgets::divider(), peaks}, {3, 0, 1}),
                        needsRecording())},
        {1});
    static_cast<QVBoxLayout*>(page->layout())->insertLayout(0, row);
    return page;
}

} // namespace modescope
