#pragma once

#include "base/progress.h"

#include <string>
#include <vector>

namespace modescope {

struct BatchInputs {
    std::vector<std::string> recordings;
    std::vector<std::string> results; ///< JSON Lines files.
    size_t passedOver = 0;            ///< Files in the folders that are neither.

    [[nodiscard]] std::vector<std::string> all() const;
};

/// Whether it is a folder or a file of results.
[[nodiscard]] bool isBatchInput(const std::string& path);

/// A folder stands for the recordings in it and under it, in counting order, or for its .jsonl files if it has none.
/// Hidden files, and the tables that batch and trend wrote, are no recordings. Throws if a folder has neither.
[[nodiscard]] BatchInputs listInputs(const std::vector<std::string>& given, const Progress& progress = {});

} // namespace modescope
