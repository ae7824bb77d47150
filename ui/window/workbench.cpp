#include "window/workbench.h"

#include "panels/banner.h"
#include "panels/batch_panels.h"
#include "panels/bench_views.h"
#include "panels/diagnosis_view.h"
#include "panels/evaluation_view.h"
#include "panels/library_view.h"
#include "panels/overview_strip.h"
#include "panels/pages.h"
#include "panels/rate_prompt.h"
#include "panels/result_area.h"
#include "panels/widgets.h"
#include "present/descriptions.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QLineEdit>
#include <QTabBar>

namespace modescope {

Workbench::Workbench(Workspace& workspace, Results& results, const Commands& commands)
    : m_workspace(workspace),
      m_results(results),
      m_simulated(new Banner(Banner::Kind::Notice)),
      m_offer(new Banner(Banner::Kind::Notice)),
      m_warnings(new Banner(Banner::Kind::Caution)),
      m_overview(new OverviewStrip(workspace, results)),
      m_tabs(new QTabBar),
      m_views(new QStackedWidget),
      m_ratePrompt(new RatePrompt(workspace))
{
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_tabs->setAccessibleName(tr("Views"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_offer->addButton(tr("Use them here"), [this] {
        if (const auto offer = m_workspace.current()->offer)
            m_workspace.setSpec(offer->spec);
    });
    addViews(commands);
    m_views->addWidget(m_ratePrompt);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    // The tabs come first, so that they stay under the pointer whatever a view adds.
    column->addWidget(m_tabs);
    column->addWidget(widgets::divider());
    column->addWidget(m_simulated);
    column->addWidget(m_offer);
    column->addWidget(m_warnings);
    column->addWidget(m_overview);
    column->addWidget(m_views, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_results.setVisibleView(view());
        showCurrent();
        Q_EMIT viewChanged(view());
        if (!m_tabs->hasFocus()) // or the arrow keys could not pass a view that asks something
            focusView();
    });
    connect(&results, &Results::viewRequested, this, &Workbench::showView);
    connect(&workspace, &Workspace::currentChanged, this, &Workbench::showCurrent);
    connect(&results.channel, &ComputationBase::changed, this, [this] {
        m_warnings->setMessages(m_results.channel.isReady() ? m_results.channel.value()->warnings : QStringList());
        showCurrent();
    });
    showCurrent();
}

void Workbench::addViews(const Commands& commands)
{
    const auto addView = [this](const QString& name, QWidget* page) {
        m_tabs->addTab(name);
        m_views->addWidget(page);
    };
    const auto needsRecording = [&] {
        return new EmptyState(tr("No recording is open"), tr("Open one, or drop it on this window."),
                              {widgets::button(commands.openRecording, tr("Open a recording…"), "primary"),
                               widgets::button(commands.openExample, tr("Try the example"))});
    };
    addView(tr("Signal"), new ResultArea(m_results.signalFigure, m_results,
                                         scrolling(viewOf(m_results.signalFigure, tr("Signal"))), needsRecording()));
    addView(tr("Modes"), modesView(m_workspace, m_results, needsRecording));
    addView(tr("Spectra"), spectraView(m_workspace, m_results, needsRecording));
    addView(tr("Faults"), faultsView(m_workspace, m_results, needsRecording));
    addView(tr("Gears"), gearsView(m_workspace, m_results, needsRecording));

    QWidget* needs = eitherNeed(
        m_workspace, needsRecording(),
        new EmptyState(tr("A diagnosis needs references"),
                       tr("Modescope names the known condition that a recording is most like. Open a recording of "
                          "each condition that you know, and add one stretch of it to a library."),
                       {widgets::button(commands.addSelection, tr("Add the selection as…"), "primary"),
                        widgets::button(commands.openLibrary, tr("Open a library…"))}));
    auto* diagnosis = new DiagnosisView(m_results, commands);
    auto* diagnosisPage = new ResultArea(m_results.diagnosis.result, m_results, scrolling(diagnosis), needs);
    connect(diagnosisPage, &ResultArea::dimmedChanged, diagnosis, &DiagnosisView::setStale);
    addView(tr("Diagnosis"), diagnosisPage);
    addView(tr("Library"), libraryView(m_workspace, m_results, commands));
    auto* needsClasses = new EmptyState(tr("How well do the methods tell your conditions apart?"),
                                        tr("Choose a folder that has a folder of recordings for each condition, or a "
                                           "table with the columns \"file\" and "
                                           "\"label\". Some segments become references, and the others are diagnosed."),
                                        {widgets::button(commands.evaluateFolder, tr("Choose a folder…"), "primary"),
                                         widgets::button(commands.evaluateList, tr("Choose a list…"))});
    auto* evaluation = new EvaluationView(m_workspace, m_results.evaluation, commands.exportPaperFigures);
    auto* evaluationPage = new ResultArea(m_results.evaluation.result, m_results, evaluation, needsClasses);
    connect(evaluationPage, &ResultArea::dimmedChanged, evaluation, &QWidget::setDisabled);
    addView(tr("Evaluation"), evaluationPage);
    addView(tr("Batch"), batchView(m_workspace, m_results, commands));
    addView(tr("Trend"), trendView(m_workspace, m_results, commands));
}

Results::View Workbench::view() const
{
    return static_cast<Results::View>(m_tabs->currentIndex());
}

void Workbench::showView(Results::View view)
{
    m_tabs->setCurrentIndex(static_cast<int>(view));
    focusView();
}

void Workbench::focusView()
{
    if (m_views->currentWidget() == m_ratePrompt)
        return m_ratePrompt->setFocus();
    for (const EmptyState* prompt : m_views->currentWidget()->findChildren<EmptyState*>()) {
        for (QLineEdit* field : prompt->findChildren<QLineEdit*>()) {
            if (field->isVisible() && field->text().isEmpty())
                return field->setFocus();
        }
    }
    if (!m_views->currentWidget()->isAncestorOf(window()->focusWidget()))
        m_tabs->setFocus();
}

QString Workbench::viewName(Results::View view) const
{
    return m_tabs->tabText(static_cast<int>(view));
}

Pages* Workbench::pagesOf(Results::View view) const
{
    QWidget* content = m_views->widget(static_cast<int>(view));
    auto* pages = qobject_cast<Pages*>(content);
    return pages ? pages : content->findChild<Pages*>();
}

void Workbench::showCurrent()
{
    // Nothing that concerns the open recording belongs above a view of many.
    const bool isOfMany = view() == Results::View::Evaluation || Results::isOfBatch(view());
    const OpenRecording* current = isOfMany ? nullptr : m_workspace.current();
    const bool needsRate = current && current->lacksRate();
    m_simulated->setMessages(current && current->file.simulated ? QStringList{simulatedNotice()} : QStringList());
    const auto offer = current ? current->offer : std::nullopt;
    // The rate alone is offered by the prompt.
    const bool offersMore = offer && !(needsRate && offer->spec == ImportSpec{.rateHz = offer->spec.rateHz});
    m_offer->setMessages(offersMore
                             ? QStringList{tr("For %1 you chose: %2.").arg(offer->fileName, specText(offer->spec))}
                             : QStringList());
    m_warnings->setVisible(!isOfMany && !m_warnings->messages().isEmpty());
    m_overview->setVisible(current && !needsRate);
    if (!needsRate || view() == Results::View::Library) {
        m_views->setCurrentIndex(m_tabs->currentIndex());
    } else if (m_views->currentWidget() != m_ratePrompt) {
        m_views->setCurrentWidget(m_ratePrompt);
        // Not from a list or tabs that are being stepped through.
        if (const QWidget* focused = window()->focusWidget();
            focused != m_tabs && !qobject_cast<const QAbstractItemView*>(focused))
            m_ratePrompt->setFocus();
    }
}

} // namespace modescope
