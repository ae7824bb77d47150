#pragma once

#include "machine_flags.h"
#include "reading.h"
#include "workflow/batch.h"

namespace modescope::cli {

/// The flags of every command that takes folders, recordings and .jsonl results alike.
struct BatchFlags {
    Reading reading;
    MachineFlags machine;
    DateSettings dates;
    BearingSettings bearings;
    LevelSettings levels;
    std::string library;
    Recipe recipe;

    void addTo(const Options& options);

    /// Throws a UsageError for a mistake in the flags.
    [[nodiscard]] BatchSettings settings() const;
    /// Files that an output must not replace.
    [[nodiscard]] std::vector<std::string> protectedWith(const BatchInputs& inputs) const;

    /// Runs the batch, and prints its errors and notes. Failure if any row is incomplete.
    static ExitCode run(Batch& batch, const RowSink& take, const Progress& progress);
    /// The same for all of `inputs` at once, which listInputs(reading.files) gives. If `use` fails, the next run
    /// resumes.
    static ExitCode withRows(BatchInputs inputs, const BatchSettings& settings, const Progress& progress,
                             const std::function<void(const BatchRows&)>& use);
};

} // namespace modescope::cli
