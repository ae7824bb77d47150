#pragma once

#include "base/message.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace modescope {

/// The translation context of code outside any QObject: Text::tr("...").
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

[[nodiscard]] QString translated(const Message& message);
[[nodiscard]] QStringList allTranslated(const std::vector<Message>& messages);

/// What to tell the user about the exception that is being handled.
[[nodiscard]] QString currentFailure();

// These are for people to read. Files and JSON get plain numbers.

/// Rounded to `digits` significant ones, but with all those before the decimal mark.
[[nodiscard]] QString numberText(double value, int digits = 3);
/// With all its digits, for a field that it can be edited in. Empty if there is none.
[[nodiscard]] QString numberText(std::optional<double> value);
/// With three decimals, so that a column of them lines up.
[[nodiscard]] QString distanceText(double distance);
[[nodiscard]] QString countText(size_t count);
[[nodiscard]] QString quantityText(double value, const QString& unit, int digits = 3);
/// In Hz or kHz.
[[nodiscard]] QString frequencyText(double hz, int digits = 3);
/// "Time (s)", or just the name if the unit is unknown.
[[nodiscard]] QString withUnit(const QString& name, const QString& unit);
/// "a, b and c", of at least one.
[[nodiscard]] QString listed(QStringList items);
/// "97.2 %" for 0.972.
[[nodiscard]] QString percentText(double share);
/// "IMF 1" for index 0.
[[nodiscard]] QString imfName(size_t index);

} // namespace modescope
