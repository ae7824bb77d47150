#pragma once

#include "base/parameter.h"
#include "session/setting.h"

#include <QWidget>

class QFormLayout;
class QPushButton;

namespace modescope {

/// A row for each parameter of a list, made from its description.
class ParameterForm : public QWidget {
    Q_OBJECT
public:
    /// Shows and changes the settings that `owner` has, and follows its signal.
    template <typename Settings, typename Owner, typename Sender>
    ParameterForm(const Parameters<Settings>& parameters, Owner& owner, const Settings& (Owner::*get)() const,
                  void (Owner::*set)(const Settings&), void (Sender::*changed)());
    template <typename Settings>
    ParameterForm(const Parameters<Settings>& parameters, Setting<Settings>& setting)
        : ParameterForm(parameters, setting, &Setting<Settings>::get, &Setting<Settings>::set, &SettingBase::changed)
    {
    }

private:
    /// A parameter, with the type of its settings taken out.
    struct Row {
        Message label, help;
        double minimum, maximum, step, usual;
        std::vector<Choice> choices;
        bool isWhole, zeroIsAutomatic, advanced;
        std::function<double()> value;
        std::function<bool()> applies;
        std::function<void(double)> change;
        QWidget* editor = nullptr;
        std::function<void(double)> show;
    };

    void build(const std::function<void()>& restoreDefaults);
    void addEditor(Row& row);
    void showSettings();

    QFormLayout* m_form = nullptr;
    QPushButton* m_advanced = nullptr;
    QPushButton* m_restore = nullptr;
    std::vector<Row> m_rows;
};

template <typename Settings, typename Owner, typename Sender>
ParameterForm::ParameterForm(const Parameters<Settings>& parameters, Owner& owner,
                             const Settings& (Owner::*get)() const, void (Owner::*set)(const Settings&),
                             void (Sender::*changed)())
{
    for (const Parameter<Settings>& p : parameters) {
        m_rows.push_back({p.label, p.help, p.minimum, p.maximum, p.step, p.field.get({}), p.choices, p.field.isWhole,
                          p.zeroIsAutomatic, p.advanced, [=, &owner] { return p.field.get((owner.*get)()); },
                          [=, &owner] { return p.applies((owner.*get)()); },
                          [=, &owner](double value) {
                              Settings settings = (owner.*get)();
                              p.field.set(settings, value);
                              (owner.*set)(settings);
                          }});
    }
    connect(&owner, changed, this, &ParameterForm::showSettings);
    build([=, &owner] {
        Settings settings = (owner.*get)();
        for (const Parameter<Settings>& parameter : parameters)
            parameter.field.set(settings, parameter.field.get({}));
        (owner.*set)(settings);
    });
}

/// With labels and fields as wide as in every other form of the side panel.
[[nodiscard]] QFormLayout* sideForm(QWidget* parent);
void addSideRow(QFormLayout* form, const QString& name, QWidget* editor, const QString& help);

} // namespace modescope
