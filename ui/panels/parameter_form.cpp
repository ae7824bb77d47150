#include "panels/parameter_form.h"

#include "panels/widgets.h"
#include "present/text.h"
#include "session/workspace.h"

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
    label->setMinimumWidth(label->fontMetrics().averageCharWidth() * 16);
    editor->setAccessibleName(name);
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    editor->setMinimumWidth(label->fontMetrics().averageCharWidth() * 12);
    for (QWidget* widget : {static_cast<QWidget*>(label), editor})
        widget->setToolTip(widgets::toolTip(help));
    form->addRow(label, editor);
}

ParameterForm::ParameterForm(const RecipeParameters& parameters, Workspace& workspace)
    : m_workspace(workspace),
      m_form(sideForm(this)),
      m_advanced(new QPushButton),
      m_restore(new QPushButton(tr("Restore defaults")))
{
    m_advanced->setCheckable(true);
    m_advanced->setAccessibleName(tr("Advanced"));
    for (const bool advanced : {false, true}) {
        for (const Parameter<Recipe>& parameter : parameters) {
            if (parameter.advanced == advanced)
                addRow(parameter);
        }
        QPushButton* link = advanced ? m_restore : m_advanced;
        link->setProperty("role", "link");
        m_form->addRow(link);
    }
    connect(m_advanced, &QPushButton::toggled, this, &ParameterForm::showRecipe);
    connect(m_restore, &QPushButton::clicked, this, &ParameterForm::restoreDefaults);
    connect(&workspace, &Workspace::settingsChanged, this, &ParameterForm::showRecipe);
    showRecipe();
}

void ParameterForm::addRow(const Parameter<Recipe>& parameter)
{
    const auto change = [this, &parameter](double value) {
        Recipe recipe = m_workspace.recipe();
        parameter.field.set(recipe, value);
        m_workspace.setRecipe(recipe);
    };
    if (parameter.choices.empty()) {
        auto* box = new QDoubleSpinBox;
        const double finest = parameter.minimum > 0 ? std::min(parameter.minimum, 0.01) : 0.01;
        box->setDecimals(parameter.field.isWhole ? 0 : qRound(-std::log10(finest)));
        box->setRange(parameter.minimum, parameter.maximum);
        box->setSingleStep(parameter.step);
        box->setKeyboardTracking(false);
        if (parameter.zeroIsAutomatic)
            box->setSpecialValueText(tr("Automatic"));
        connect(box, &QDoubleSpinBox::valueChanged, this, change);
        m_rows.push_back({&parameter, box, [box](double value) { box->setValue(value); }});
    } else {
        auto* box = new QComboBox;
        for (const Choice& choice : parameter.choices)
            box->addItem(translated(choice.label));
        connect(box, &QComboBox::currentIndexChanged, this, change);
        m_rows.push_back({&parameter, box, [box](double value) { box->setCurrentIndex(static_cast<int>(value)); }});
    }
    addSideRow(m_form, translated(parameter.label), m_rows.back().editor, translated(parameter.help));
}

void ParameterForm::showRecipe()
{
    const Recipe& recipe = m_workspace.recipe();
    bool isDefault = true;
    for (const auto& [parameter, editor, show] : m_rows) {
        const QSignalBlocker quiet(editor);
        show(parameter->field.get(recipe));
        m_form->setRowVisible(editor, parameter->applies(recipe) && (!parameter->advanced || m_advanced->isChecked()));
        isDefault &= parameter->field.get(recipe) == parameter->field.get({});
    }
    m_advanced->setText((m_advanced->isChecked() ? "▾ " : "▸ ") + tr("Advanced"));
    m_form->setRowVisible(m_restore, !isDefault);
}

void ParameterForm::restoreDefaults()
{
    Recipe recipe = m_workspace.recipe();
    for (const Row& row : m_rows)
        row.parameter->field.set(recipe, row.parameter->field.get({}));
    m_workspace.setRecipe(recipe);
}

} // namespace modescope
