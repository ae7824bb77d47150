#pragma once

#include "io/batch/batch_row.h"

namespace modescope {

/// Raise it when a key changes its meaning, and keep reading the older ones.
inline constexpr int batchFormat = 1;

// As files have them, in the order of their enumerations.
inline constexpr std::array partKeys{"inner-race", "outer-race", "ball", "cage"};
inline constexpr std::array outcomeKeys{"fault", "no-fault-found", "undecided", "cannot-assess"};

/// A part, "none", or null if the recording cannot show a fault.
[[nodiscard]] QJsonValue faultJson(BearingAssessment::Outcome outcome, std::optional<BearingPart> fault);

[[nodiscard]] QJsonObject toJson(const BatchRow& row);
/// With its line break.
[[nodiscard]] QByteArray jsonLine(const BatchRow& row);
/// Gives back exactly what was written, and passes over keys that it does not know. Its errors name the key.
[[nodiscard]] BatchRow rowFromLine(const QByteArray& line);

/// The keys that a CSV table has columns for.
[[nodiscard]] QStringList tableKeys();

} // namespace modescope
