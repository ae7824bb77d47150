#include "panels/recording_form.h"

#include "panels/spec_fields.h"
#include "panels/widgets.h"
#include "present/text.h"
#include "session/workspace.h"

#include <QFormLayout>
#include <QLineEdit>

namespace modescope {

RecordingFields::RecordingFields(Workspace& workspace) : TextFields(workspace), m_workspace(workspace)
{
    const auto follow = [this] {
        const OpenRecording* current = m_workspace.current();
        // What was being typed for one recording must not be given to another.
        if (const std::string path = current ? current->file.path : std::string();
            std::exchange(m_path, path) != path) {
            for (QLineEdit* editor : findChildren<QLineEdit*>())
                editor->setModified(false);
        }
        refresh();
        setEnabled(current != nullptr);
    };
    connect(&workspace, &Workspace::currentChanged, this, follow);
    follow();
}

QLineEdit* RecordingFields::add(const QString& name, const QString& help, const QString& placeholder, const Show& show,
                                const Take& take, QLineEdit* editor)
{
    const auto change = [this, take](const QString& text) {
        if (!m_workspace.current())
            return QString();
        OpenRecording changed = *m_workspace.current();
        const QString wanted = take(text, changed);
        if (wanted.isEmpty()) {
            m_workspace.describe(changed);
            m_workspace.setSpec(changed.spec);
        }
        return wanted;
    };
    const auto shown = [this, show] { return m_workspace.current() ? show(*m_workspace.current()) : QString(); };
    return TextFields::add({name, help, placeholder, shown, change}, editor);
}

QWidget* recordingForm(Workspace& workspace, const Commands& commands)
{
    auto* fields = new RecordingFields(workspace);
    auto* heading = new QHBoxLayout;
    heading->addWidget(widgets::label(Text::tr("Recording"), "section"), 1);
    heading->addWidget(widgets::button(commands.reviewImport, Text::tr("Import settings…"), "link"));
    fields->form()->addRow(heading);
    for (const SpecField& field : specFields()) {
        fields->add(
            field.name, field.help, field.placeholder,
            [field](const OpenRecording& open) { return field.show(open.spec, open.channel()); },
            [field](const QString& text, OpenRecording& open) { return field.take(text, open.spec); },
            field.makeEditor());
    }
    return fields;
}

} // namespace modescope
