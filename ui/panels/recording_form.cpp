#include "panels/recording_form.h"

#include "io/table/preamble.h"
#include "panels/parameter_form.h"
#include "panels/spec_fields.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/workspace.h"

#include <QFormLayout>
#include <QLineEdit>

namespace modescope {

RecordingForm::RecordingForm(Workspace& workspace, const Commands& commands)
    : m_workspace(workspace), m_form(sideForm(this))
{
    auto* heading = new QHBoxLayout;
    heading->addWidget(widgets::label(tr("Recording"), "section"), 1);
    heading->addWidget(widgets::button(commands.reviewImport, tr("Import settings…"), "link"));
    m_form->addRow(heading);
    for (const SpecField& field : specFields()) {
        addField(
            field.name, field.help,
            [field](const OpenRecording& open) { return field.show(open.spec, open.channel()); },
            [field](const QString& text, OpenRecording& open) { return field.take(text, open.spec); },
            field.makeEditor());
    }
    m_form->addItem(new QSpacerItem(0, 8));
    m_form->addRow(widgets::label(tr("Machine"), "section"));
    addMachineFields();
    connect(&workspace, &Workspace::currentChanged, this, &RecordingForm::showRecording);
    showRecording();
}

void RecordingForm::addMachineFields()
{
    addField(
        tr("Speed (rpm)"), tr("The shaft's speed. With it, a frequency under the pointer is also given in orders."),
        [](const OpenRecording& open) { return numberText(open.conditions.shaftRpm); },
        [](const QString& text, OpenRecording& open) {
            open.conditions.shaftRpm = widgets::numberIn(text, lowestRpm, highestRpm);
            return open.conditions.shaftRpm || text.isEmpty() ? QString() : tr("a number above 0, such as 1480");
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

void RecordingForm::addField(const QString& name, const QString& help, Show show, Take take, QLineEdit* editor)
{
    QLineEdit* field = editor ? editor : new QLineEdit;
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
            Q_EMIT m_workspace.problem(invalidEntry(name, text, wanted));
        }
        showRecording();
    });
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
