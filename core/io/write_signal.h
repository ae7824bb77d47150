#pragma once

#include "base/progress.h"
#include "base/signal.h"

#include <QLatin1String>

#include <vector>

namespace modescope {

/// The endings that writeSignal() knows.
[[nodiscard]] std::vector<std::string> writableEndings();

/// Throws if the format that the ending names has no room for so many, which is known before they are read.
void requireFormatHolds(const std::string& path, size_t samples);

/// In the format that the ending names, whole or not at all. Returns notes on what that format could not hold.
std::vector<Message> writeSignal(const std::string& path, const Signal& signal, const Progress& progress = {});

/// A WAV file's comment is this, followed by the unit.
inline constexpr QLatin1String wavUnitPrefix("Modescope unit: ");

} // namespace modescope
