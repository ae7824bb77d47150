#pragma once

#include "analysis/recipe.h"

#include <QWidget>

class QFormLayout;
class QPushButton;

namespace modescope {

class Workspace;

/// A row for each parameter of a list, made from its description.
class ParameterForm : public QWidget {
    Q_OBJECT
public:
    ParameterForm(const RecipeParameters& parameters, Workspace& workspace);

private:
    struct Row {
        const Parameter<Recipe>* parameter;
        QWidget* editor;
        std::function<void(double)> show;
    };

    void addRow(const Parameter<Recipe>& parameter);
    void showRecipe();
    void restoreDefaults();

    Workspace& m_workspace;
    QFormLayout* m_form;
    QPushButton* m_advanced;
    QPushButton* m_restore;
    std::vector<Row> m_rows;
};

/// With labels and fields as wide as in every other form of the side panel.
[[nodiscard]] QFormLayout* sideForm(QWidget* parent);
void addSideRow(QFormLayout* form, const QString& name, QWidget* editor, const QString& help);

} // namespace modescope
