#pragma once

#include "analysis/trend_alarm.h"
#include "io/batch/batch_row.h"
#include "present/dossier.h"
#include "workflow/batch_settings.h"

namespace modescope {

/// How a batch was asked for.
struct BatchRequest {
    std::vector<std::string> inputs; ///< Folders, recordings and results, as they were named.
    BatchSettings settings;
    std::vector<std::string> catalogues;
    TrendSettings trend;
    /// Otherwise only rows that name their machine are followed, since the others may be of many.
    bool isOfOneMachine = false;
};

/// All that one report on many recordings can hold. There is at least one row.
[[nodiscard]] Dossier summaryOf(const BatchRows& rows, const BatchRequest& request, const Progress& progress = {});

} // namespace modescope
