#pragma once

#include "panels/spec_fields.h"
#include "workflow/import.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QSpinBox;

namespace modescope {

/// The choices of an ImportSpec. Each that is left automatic shows what was guessed for it.
class ImportForm : public QWidget {
    Q_OBJECT
public:
    explicit ImportForm(const ImportSpec& spec);

    [[nodiscard]] const ImportSpec& spec() const { return m_spec; }
    /// What is wrong with something that was typed, if anything.
    [[nodiscard]] QString problem() const;

    void showGuesses(const ImportPreview& preview);

Q_SIGNALS:
    void changed();

private:
    struct Typed {
        SpecField field;
        QLineEdit* editor;
        QString problem;
    };
    using Choices = QList<std::pair<QString, QString>>;

    /// The first choice is automatic, and its value is empty.
    QComboBox* addChoice(const QString& name, const QString& help, const Choices& choices, const QString& value,
                         const std::function<void(const QString&)>& take);
    QSpinBox* addPosition(const QString& name, const QString& help, std::optional<size_t>& target);
    void addTableRows();
    void addTyped(const SpecField& field);

    ImportSpec m_spec;
    QFormLayout* m_form;
    int m_tableRows = 0;
    QComboBox* m_separator = nullptr;
    QComboBox* m_decimalMark = nullptr;
    QComboBox* m_timeUnit = nullptr;
    QSpinBox* m_headerRow = nullptr;
    QSpinBox* m_timeColumn = nullptr;
    QCheckBox* m_resample;
    std::vector<Typed> m_typed;
};

} // namespace modescope
