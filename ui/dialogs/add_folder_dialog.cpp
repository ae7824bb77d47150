#include "dialogs/add_folder_dialog.h"

#include "dialogs/dialog_buttons.h"
#include "io/recording.h"
#include "panels/letter_width.h"
#include "panels/widgets.h"
#include "present/text.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace modescope {

AddFolderDialog::AddFolderDialog(const LabelledFiles& files, QWidget* parent)
    : QDialog(parent),
      m_files(files),
      m_channels(new QLineEdit),
      m_rate(new QLineEdit),
      m_unit(new QLineEdit),
      m_machine(new QLineEdit),
      m_point(new QLineEdit),
      m_typical(new QCheckBox(tr("Only the most &typical segment of each")))
{
    setWindowTitle(tr("Add a Folder for Each Class"));
    setMinimumWidth(letterWidth(*this) * 72);
    QStringList labels;
    for (const LabelledFile& file : files.files)
        labels += QString::fromStdString(file.label);
    labels.removeDuplicates();
    auto* form = new QFormLayout(this);
    form->setContentsMargins(16, 16, 16, 12);
    form->addRow(widgets::paragraph(
        tr("%n recording(s) of: %1.", nullptr, static_cast<int>(files.files.size()))
            .arg((labels.mid(0, 20) + QStringList(labels.size() > 20 ? 1 : 0, "…")).join(tr("; ")))));
    const auto addRow = [form](const QString& name, QLineEdit* field, const QString& placeholder) {
        field->setAccessibleName(name);
        field->setPlaceholderText(placeholder);
        form->addRow(name, field);
    };
    addRow(tr("Channels"), m_channels, tr("the only one; or such as DE, or 1,2"));
    addRow(tr("Rate (Hz)"), m_rate, tr("the files' own"));
    addRow(tr("Unit"), m_unit, tr("the files' own"));
    addRow(tr("Machine"), m_machine, {});
    addRow(tr("Point"), m_point, {});
    form->addRow(QString(), m_typical);

    auto* buttons = new DialogButtons(*this, tr("Add"));
    QPushButton* add = buttons->primary;
    form->addRow(buttons);
    connect(m_rate, &QLineEdit::textChanged, add, [add](const QString& text) {
        add->setEnabled(text.isEmpty() || widgets::numberIn(text, lowestRateHz, highestRateHz));
    });
}

std::function<std::vector<Addition>(const Progress&)> AddFolderDialog::reader() const
{
    const auto typed = [](const QLineEdit* field) { return field->text().trimmed().toStdString(); };
    ImportSpec spec;
    spec.rateHz = widgets::numberIn(m_rate->text(), lowestRateHz, highestRateHz);
    spec.unit = typed(m_unit);
    const RecordingLoader load = loaderFor(typed(m_channels), spec, {typed(m_machine), typed(m_point)});
    return [files = m_files, load, isTypical = m_typical->isChecked()](const Progress& progress) {
        return additionsFrom(files, load, {.isTypicalOnly = isTypical}, progress);
    };
}

} // namespace modescope
