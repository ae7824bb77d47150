#pragma once

#include "analysis/machine.h"
#include "options.h"

namespace modescope::cli {

/// The flags that say what turns in the machine. Its speed comes with the recording: see Reading.
class MachineFlags {
public:
    void addTo(const Options& options);

    /// Throws a UsageError for a mistake in the flags, and an Error for one in a catalogue.
    [[nodiscard]] Machine machine() const;
    [[nodiscard]] const std::vector<std::string>& catalogues() const { return m_catalogues; }
    /// Files that an output must not replace.
    [[nodiscard]] std::vector<std::string> inputsWith(std::vector<std::string> recordings) const;

private:
    Machine m_machine; ///< Without its bearings, which have to wait for the catalogues.
    std::vector<std::string> m_names, m_geometries, m_multiples, m_catalogues;
};

} // namespace modescope::cli
