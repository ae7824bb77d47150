#pragma once

#include "io/batch/batch_inputs.h"
#include "workflow/measure_row.h"

namespace modescope {

/// A run over many recordings, or over the results of earlier runs. It keeps no row in memory.
/// If it is stopped or killed, the next with the same settings and the same first recording takes up its rows.
class Batch {
public:
    /// Throws if the library cannot be used.
    Batch(BatchInputs inputs, const BatchSettings& settings);
    Q_DISABLE_COPY_MOVE(Batch)
    ~Batch();

    /// Hands over the results' rows and then a row for each recording, in order and one at a time, but from any thread.
    /// The recordings are analysed on all cores. One that is among the results too replaces its result.
    void run(const std::function<void(const Measured&)>& take, const Progress& progress = {});

    /// Once the rows are safe, so that nothing is left to resume.
    void finish();

    /// What the user should know of the run so far.
    [[nodiscard]] QStringList notes() const;

private:
    BatchInputs m_inputs;
    RowMaker m_makeRow;
    std::unique_ptr<Journal> m_journal;
    size_t m_reused = 0;
    bool m_hasSettings = false;
};

} // namespace modescope
