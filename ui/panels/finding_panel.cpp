#include "panels/finding_panel.h"

#include "panels/widgets.h"
#include "present/line_names.h"
#include "present/text.h"
#include "session/results.h"

#include <QLayout>

namespace modescope {
namespace {

/// The widgets of one verdict.
struct Entry {
    Entry(const QString& source, const QString& name, Results& results, Results::View view)
        : link(widgets::link(source, [view, &results] { Q_EMIT results.viewRequested(view); }))
    {
        finding->setAccessibleName(name);
    }

    /// Without a value, it says why.
    void show(const ComputationBase& computation, const QString& whenIdle, const QString& verdict,
              const QString& detail) const
    {
        using enum ComputationBase::State;
        const auto state = computation.state();
        const QString why = state == Working ? Text::tr("Working…") : Text::tr("None. Its view says why.");
        const QString below = state == Ready ? detail : (state == Idle ? whenIdle : why);
        widgets::setLines(finding, state == Ready ? QStringList{verdict} : QStringList());
        widgets::setLines(note, below.isEmpty() ? QStringList() : QStringList{below});
    }

    QPushButton* link;
    QLabel* finding = widgets::paragraph({}, "heading");
    QLabel* note = widgets::paragraph({}, "muted");
};

QString whatBearingNeeds(const OpenRecording* open)
{
    const bool hasSpeed = open && open->conditions.shaftRpm;
    if (hasSpeed != (open && !open->machine.bearings.empty()))
        return hasSpeed ? Text::tr("Needs the bearing.") : Text::tr("Needs the speed.");
    return hasSpeed ? Text::tr("None yet.") : Text::tr("Needs speed and bearing.");
}

} // namespace

QWidget* findingPanel(Workspace& workspace, Results& results)
{
    const Entry bearing(Text::tr("Bearing finding"), Text::tr("Bearing finding"), results, Results::View::Faults);
    const Entry library(Text::tr("Library finding"), Text::tr("Finding"), results, Results::View::Diagnosis);
    QLabel* conflict = widgets::paragraph(Text::tr("The two disagree."), "caution");
    QWidget* panel = widgets::textBlock(
        {bearing.link, bearing.finding, bearing.note, library.link, library.finding, library.note, conflict});
    panel->layout()->setContentsMargins(10, 6, 10, 10);
    const auto show = [=, &workspace, &results] {
        const auto& faults = results.machine.faults.value();
        const auto part = faults ? faults->bearings.fault() : std::nullopt;
        bearing.show(results.machine.faults, whatBearingNeeds(workspace.current()),
                     part ? partName(*part) : (faults ? faults->words.verdict : QString()), {});
        const auto& result = results.diagnosis.result.value();
        library.show(results.diagnosis.result,
                     workspace.references() ? Text::tr("None yet.") : Text::tr("Needs references."),
                     result ? result->findings.name : QString(),
                     result ? confidenceText(result->verdict().confidence) : QString());
        const auto agreement = results.agreement();
        conflict->setVisible(agreement && agreement->kind == Agreement::Disagree);
    };
    QObject::connect(&results, &Results::verdictsChanged, panel, show);
    QObject::connect(&workspace, &Workspace::libraryChanged, panel, show);
    QObject::connect(&workspace, &Workspace::currentChanged, panel, show);
    show();
    return panel;
}

} // namespace modescope
