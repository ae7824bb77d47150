#pragma once

#include "io/recording.h"

#include <QString>

class QLineEdit;

namespace modescope {

/// One typed part of an ImportSpec, as the side panel and the import dialog both offer it.
struct SpecField {
    QString name;
    QString help;
    QString placeholder;
    QStringList completions;
    /// `channel` is as it reads under the spec.
    std::function<QString(const ImportSpec& spec, const Channel& channel)> show;
    /// Returns what would be valid if the text is not.
    std::function<QString(const QString& text, ImportSpec& spec)> take;

    [[nodiscard]] QLineEdit* makeEditor() const;
};

/// Rate, scale, unit and sensitivity.
[[nodiscard]] std::vector<SpecField> specFields();

/// "Rate (Hz) cannot be "x". Give a number above 0."
[[nodiscard]] QString invalidEntry(const QString& name, const QString& text, const QString& wanted);

} // namespace modescope
