#pragma once

#include "base/parameter.h"

#include <array>

namespace modescope {

/// Where a recording's date comes from, unless the user gives it.
enum class DateSource { Automatic, Contents, Name, Folder, Modified, None, Given };
inline constexpr std::array dateSourceKeys{"auto", "contents", "name", "folder", "modified", "none", "given"};

struct DateSettings {
    DateSource source = DateSource::Automatic;

    bool operator==(const DateSettings&) const = default;
};

[[nodiscard]] const Parameters<DateSettings>& dateParameters();

struct RecordingDate {
    std::string iso; ///< With or without a time of day, and never with a time zone. Empty if unknown.
    DateSource source = DateSource::None;

    bool operator==(const RecordingDate&) const = default;
};

/// `stated` is the date among the file's contents, if any.
[[nodiscard]] RecordingDate dateOf(const std::string& path, const std::string& stated, DateSource source);

/// Such as in "pump_2026-04-03_1430.wav", "20260403T143000" or "2004.02.12.10.32.39". Empty if there is none, or if
/// day and month could be either way round.
[[nodiscard]] std::string isoDateInName(const std::string& name);

/// Since 1970, as if by one clock with no summer time. NaN if it is no date.
[[nodiscard]] double secondsOf(const std::string& isoDate);

} // namespace modescope
