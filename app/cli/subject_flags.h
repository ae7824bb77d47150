#pragma once

#include "machine_flags.h"
#include "reading.h"
#include "workflow/study.h"

namespace modescope::cli {

void addShowFlag(const Options& options, std::string& shown);

/// What a figure or a report of one recording is told: how to read the recording, the machine and the library.
struct SubjectFlags {
    Reading reading;
    MachineFlags machine;
    std::string library;
    std::string shown;
    ProjectSettings settings; ///< The command adds the flags of those that it heeds.

    void addTo(const Options& options);

    /// The files that an output must not replace.
    [[nodiscard]] std::vector<std::string> inputs() const;
    [[nodiscard]] Subject open(const std::string& file, const Progress& progress) const;
};

} // namespace modescope::cli
