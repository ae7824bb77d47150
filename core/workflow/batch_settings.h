#pragma once

#include "analysis/recipe.h"
#include "io/batch/batch_row.h"
#include "workflow/reading_choices.h"

namespace modescope {

/// All that the rows of a batch depend on, but for the contents of the files.
struct BatchSettings {
    ReadingChoices reading; ///< Levels and lines are of its first channel. The library compares all.
    /// Its rate and channel are answers for the files that leave them open, and are forced on no other.
    bool onlyFillsGaps = false;
    DateSettings dates;
    Machine machine;
    BearingSettings bearings;
    LevelSettings levels;
    std::string library; ///< Empty for none.
    Recipe recipe;

    bool operator==(const BatchSettings&) const = default;
};

/// What each row says of how it was made. The conditions are not among it, since a row has them itself.
/// It reads the library, and throws if that fails.
[[nodiscard]] QJsonObject rowSettings(const BatchSettings& settings);

// From a row's settings, to open its recording as it was analysed.
[[nodiscard]] ImportSpec importSpecOf(const BatchRow& row);
/// Empty if the row's cannot be read.
[[nodiscard]] Machine machineOf(const BatchRow& row);

/// Equal for rows whose levels were scaled and whose lines were measured alike.
[[nodiscard]] QByteArray measuringKey(const BatchRow& row);

} // namespace modescope
