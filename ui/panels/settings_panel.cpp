#include "panels/settings_panel.h"

#include "panels/parameter_form.h"
#include "panels/recording_form.h"
#include "panels/result_area.h"
#include "panels/widgets.h"

#include <QCheckBox>
#include <QVBoxLayout>

namespace modescope {
namespace {

QWidget* section(const QString& title, const QList<QWidget*>& parts)
{
    auto* widget = new QWidget;
    auto* column = new QVBoxLayout(widget);
    column->setContentsMargins({});
    column->addWidget(widgets::label(title, "section"));
    for (QWidget* part : parts)
        column->addWidget(part);
    return widget;
}

} // namespace

SettingsPanel::SettingsPanel(Workspace& workspace, const Commands& commands)
{
    auto* selectionOnly = new QCheckBox(tr("Selection only"));
    selectionOnly->setToolTip(widgets::toolTip(tr("Diagnose the selection instead of the whole recording, as when the "
                                                  "machine ran steadily for only part of it.")));
    connect(selectionOnly, &QCheckBox::toggled, &workspace, &Workspace::setDiagnosesSelectionOnly);
    m_modes = section(tr("Decomposition"), {new ParameterForm(decompositionParameters(), workspace)});
    m_diagnosis = section(tr("Diagnosis"), {selectionOnly, new ParameterForm(diagnosisParameters(), workspace)});

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(10, 10, 10, 10);
    column->setSpacing(18);
    column->addWidget(new RecordingForm(workspace, commands));
    column->addWidget(m_modes);
    column->addWidget(m_diagnosis);
    column->addStretch();
    auto* outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->addWidget(scrolling(content));
}

void SettingsPanel::showView(Results::View view)
{
    m_modes->setVisible(view == Results::View::Modes);
    m_diagnosis->setVisible(view == Results::View::Diagnosis);
}

QSize SettingsPanel::sizeHint() const
{
    return {fontMetrics().averageCharWidth() * 38, 400};
}

} // namespace modescope
