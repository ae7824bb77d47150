#pragma once

#include "workflow/batch.h"

namespace modescope::test {

/// All rows of the folders, recordings and .jsonl files at once.
inline BatchRows batchRows(const std::vector<std::string>& inputs, const BatchSettings& settings)
{
    Batch batch(listInputs(inputs), settings);
    BatchRows rows;
    batch.run([&](const Measured& measured) { rows.push_back(measured.row); });
    batch.finish();
    return rows;
}

} // namespace modescope::test
