#include "panels/parameter_form.h"

#include "panels/letter_width.h"
#include "panels/widgets.h"
#include "present/text.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>

#include <cmath>

namespace modescope {

QFormLayout* sideForm(QWidget* parent)
{
    auto* form = new QFormLayout(parent);
    form->setContentsMargins({});
    form->setVerticalSpacing(5);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addSideRow(QFormLayout* form, const QString& name, QWidget* editor, const QString& help)
{
    QLabel* label = widgets::label(name);
    label->setMinimumWidth(letterWidth(*label) * 16);
    editor->setAccessibleName(name);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setMinimumWidth(letterWidth(*label) * 12);
    for (QWidget* widget : {static_cast<QWidget*>(label), editor})
        widget->setToolTip(widgets::toolTip(help));
    form->addRow(label, editor);
}

void ParameterForm::build(const std::function<void()>& restoreDefaults)
{
    m_form = sideForm(this);
    m_advanced = widgets::link();
    m_advanced->setCheckable(true);
    m_advanced->setAccessibleName(tr("Advanced"));
    m_restore = widgets::link(tr("Restore defaults"), restoreDefaults);
    for (const bool advanced : {false, true}) {
        for (Row& row : m_rows) {
            if (row.advanced == advanced)
                addEditor(row);
        }
        m_form->addRow(advanced ? m_restore : m_advanced);
    }
    connect(m_advanced, &QPushButton::toggled, this, &ParameterForm::showSettings);
    showSettings();
}

void ParameterForm::addEditor(Row& row)
{
    const auto change = [this, &row](double value) {
        row.change(value);
        showSettings(); // also if that changed nothing
    };
    if (row.choices.empty()) {
        auto* box = new QDoubleSpinBox;
        const double finest = std::min({row.minimum > 0 ? row.minimum : 1.0, row.step, 0.01});
        box->setDecimals(row.isWhole ? 0 : qRound(-std::log10(finest)));
        box->setRange(row.minimum, row.maximum);
        box->setSingleStep(row.step);
        box->setKeyboardTracking(false);
        if (row.zeroIsAutomatic)
            box->setSpecialValueText(tr("Automatic"));
        connect(box, &QDoubleSpinBox::valueChanged, this, change);
        row.editor = box;
        row.show = [box](double value) { box->setValue(value); };
    } else {
        auto* box = new QComboBox;
        for (const Choice& choice : row.choices)
            box->addItem(translated(choice.label));
        box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 20);
        connect(box, &QComboBox::currentIndexChanged, this, change);
        row.editor = box;
        row.show = [box](double value) { box->setCurrentIndex(static_cast<int>(value)); };
    }
    addSideRow(m_form, translated(row.label), row.editor, translated(row.help));
}

void ParameterForm::showSettings()
{
    bool isDefault = true;
    bool hasAdvanced = false;
    for (const Row& row : m_rows) {
        const QSignalBlocker quiet(row.editor);
        row.show(row.value());
        m_form->setRowVisible(row.editor, row.applies() && (!row.advanced || m_advanced->isChecked()));
        isDefault &= row.value() == row.usual;
        hasAdvanced |= row.advanced && row.applies();
    }
    m_advanced->setText((m_advanced->isChecked() ? "▾ " : "▸ ") + tr("Advanced"));
    m_form->setRowVisible(m_advanced, hasAdvanced);
    m_form->setRowVisible(m_restore, !isDefault);
}

} // namespace modescope
