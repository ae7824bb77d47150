#include "panels/recording_form.h"

#include "io/table/preamble.h"
#include "panels/parameter_form.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/workspace.h"

#include <QCompleter>
#include <QFormLayout>
#include <QLineEdit>

namespace modescope {
namespace {

QString optionalText(std::optional<double> number)
{
    return number ? numberText(*number, 10) : QString();
}

/// Empty text clears the target.
bool takeOptional(const QString& text, double minimum, double maximum, std::optional<double>& target)
{
    target = widgets::numberIn(text, minimum, maximum);
    return target || text.isEmpty();
}

} // namespace

RecordingForm::RecordingForm(Workspace& workspace) : m_workspace(workspace), m_form(sideForm(this))
{
    m_form->addRow(widgets::label(tr("Recording"), "section"));
    addRecordingFields();
    m_form->addItem(new QSpacerItem(0, 8));
    m_form->addRow(widgets::label(tr("Machine"), "section"));
    addMachineFields();
    connect(&workspace, &Workspace::currentChanged, this, &RecordingForm::showRecording);
    showRecording();
}

void RecordingForm::addRecordingFields()
{
    addField(
        tr("Rate (Hz)"), tr("Samples per second. Clear it to go back to what the file states."),
        [](const OpenRecording& open) { return optionalText(open.channel().rateHz); },
        [](const QString& text, OpenRecording& open) {
            return takeOptional(text, lowestRateHz, highestRateHz, open.spec.rateHz)
                       ? QString()
                       : tr("a number above 0, such as 12000");
        });
    QLineEdit* unit = addField(
        tr("Unit"), tr("The unit of the samples, after scaling."),
        [](const OpenRecording& open) { return QString::fromStdString(open.channel().unit); },
        [](const QString& text, OpenRecording& open) {
            open.spec.unit = text.toStdString();
            return QString();
        });
    unit->setPlaceholderText(tr("unknown"));
    unit->setCompleter(new QCompleter({"g", "m/s²", "mm/s", "in/s", "µm", "mil", "V", "mV"}, unit));
    addField(
        tr("Scale"),
        tr("The samples are multiplied by this. For a sensor of 100 mV/g recorded in volts, give 10 and the unit g."),
        [](const OpenRecording& open) { return numberText(open.spec.scale, 10); },
        [](const QString& text, OpenRecording& open) {
            open.spec.scale = text.isEmpty() ? 1.0 : widgets::numberIn(text, -1e30, 1e30).value_or(0.0);
            return open.spec.scale != 0 ? QString() : tr("a number other than 0");
        });
}

void RecordingForm::addMachineFields()
{
    addField(
        tr("Speed (rpm)"), tr("The shaft's speed. With it, a frequency under the pointer is also given in orders."),
        [](const OpenRecording& open) { return optionalText(open.conditions.shaftRpm); },
        [](const QString& text, OpenRecording& open) {
            return takeOptional(text, lowestRpm, highestRpm, open.conditions.shaftRpm)
                       ? QString()
                       : tr("a number above 0, such as 1480");
        });
    const auto addText = [this](const QString& name, const QString& help, std::string Conditions::* member) {
        addField(
            name, help, [member](const OpenRecording& open) { return QString::fromStdString(open.conditions.*member); },
            [member](const QString& text, OpenRecording& open) {
                open.conditions.*member = text.toStdString();
                return QString();
            });
    };
    addText(tr("Name"), tr("Which machine this is. It is kept with the references that you add."),
            &Conditions::machine);
    addText(tr("Point"), tr("Where the sensor was, such as \"drive end, vertical\"."), &Conditions::point);
    addText(tr("Load"), tr("The load while recording, such as \"75 %\"."), &Conditions::load);
    addField(
        tr("Date"), tr("When it was recorded, as 2026-04-03."),
        [](const OpenRecording& open) { return QString::fromStdString(open.conditions.date); },
        [](const QString& text, OpenRecording& open) {
            open.conditions.date = isoDateIn(text.toStdString());
            return open.conditions.date.empty() == text.isEmpty() ? QString() : tr("a date such as 2026-04-03");
        });
}

QLineEdit* RecordingForm::addField(const QString& name, const QString& help, Show show, Take take)
{
    auto* field = new QLineEdit;
    addSideRow(m_form, name, field, help);
    m_fields.emplace_back(field, std::move(show));
    connect(field, &QLineEdit::editingFinished, this, [this, field, name, take = std::move(take)] {
        if (!field->isModified() || !m_workspace.current())
            return;
        field->setModified(false);
        OpenRecording changed = *m_workspace.current();
        const QString text = field->text().trimmed();
        if (const QString wanted = take(text, changed); wanted.isEmpty()) {
            m_workspace.setSpec(changed.spec);
            m_workspace.setConditions(changed.conditions);
        } else {
            Q_EMIT m_workspace.problem(tr("%1 cannot be \"%2\". Give %3.").arg(name, text, wanted));
        }
        showRecording();
    });
    return field;
}

void RecordingForm::showRecording()
{
    const OpenRecording* current = m_workspace.current();
    setEnabled(current != nullptr);
    for (const auto& [field, show] : m_fields) {
        field->setText(current ? show(*current) : QString());
        field->setCursorPosition(0);
    }
}

} // namespace modescope
