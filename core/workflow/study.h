#pragma once

#include "io/project/project.h"
#include "workflow/diagnose.h"
#include "workflow/faults.h"
#include "workflow/tachometer_channel.h"

namespace modescope {

/// One recording, and all that was chosen for it.
struct Subject {
    Recording recording; ///< Calibrated, and with its conditions.
    ImportSpec spec;
    std::vector<size_t> channels; ///< Those that a library compares.
    size_t shown = 0;             ///< The one among them that all else is of.
    size_t start = 0;
    std::optional<size_t> samples;
    Machine machine;
    std::vector<std::string> catalogues; ///< Where its bearings' names were looked up, beside the usual places.
    std::optional<TachometerChannel> tachometer;
    std::string library; ///< Empty for none.
    ProjectSettings settings;
};

/// The results of a subject, each computed when it is first asked for. Those that cannot be had throw an Error that
/// says what they need. For one thread at a time.
class Study {
public:
    /// Reads the span and opens the library. A diagnosis that is at hand is taken if it is of the same samples; the
    /// caller sees to it that library, conditions and settings are the same too.
    Study(Subject subject, const Progress& progress, std::shared_ptr<const DiagnosisResult> atHand = {});

    [[nodiscard]] const Subject& subject() const { return m_subject; }
    [[nodiscard]] const Signals& compared() const { return m_signals; }
    [[nodiscard]] const Signal& signal() const { return m_signal; }
    [[nodiscard]] std::vector<Mark> marks() const;

    /// With the opinions of all methods.
    const DiagnosisResult& diagnosis(const Progress& progress = {});
    const FaultReport& faults(const Progress& progress = {});
    [[nodiscard]] GearAnalysis gears(const Progress& progress = {}) const;

    /// The shown channel's segment that the verdict is best seen in, or else its first, split as a diagnosis splits it.
    [[nodiscard]] Decomposition segmentModes(const Progress& progress = {}) const;
    /// Null before a diagnosis.
    [[nodiscard]] const ReferenceSet* references() const
    {
        return m_diagnosis ? m_diagnosis->references.get() : nullptr;
    }

    /// Of the SD method, whichever gives the verdict.
    [[nodiscard]] Figure sdCurves(const Progress& progress = {});

private:
    Subject m_subject;
    Signals m_signals;
    Signal m_signal;
    std::optional<LibraryDiagnoser> m_diagnoser;
    std::shared_ptr<const DiagnosisResult> m_diagnosis;
    std::optional<FaultReport> m_faults;
};

} // namespace modescope
