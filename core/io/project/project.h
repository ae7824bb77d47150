#pragma once

#include "analysis/bearing_assessment.h"
#include "analysis/evaluation.h"
#include "analysis/gears.h"
#include "analysis/hilbert_spectrum.h"
#include "analysis/levels.h"
#include "io/evaluation_source.h"
#include "io/import_spec.h"

#include <map>
#include <set>

namespace modescope {

inline constexpr size_t mostProjectRecordings = 10'000;

/// A file as it was at some time.
struct FileStamp {
    std::string path;   ///< Absolute.
    std::string sha256; ///< In hexadecimal. Empty if unknown.

    bool operator==(const FileStamp&) const = default;
};

/// A recording, and all that was chosen for it.
struct ProjectRecording {
    FileStamp file;
    ImportSpec spec;
    Conditions conditions;
    Machine machine;
    std::optional<size_t> tachometerChannel;
    size_t pulsesPerTurn = 0;
    size_t channel = 0;
    Span selection;
    std::optional<std::set<size_t>> ticked;
    bool isOverlaid = false; ///< On the spectra of the others.

    bool operator==(const ProjectRecording&) const = default;
};

struct ProjectSettings {
    Recipe recipe;
    bool selectionOnly = false;
    HilbertSettings hilbert;
    std::set<size_t> summedImfs;
    bool sumsResidue = false;
    SpectrumSettings spectrum;
    std::vector<size_t> spectrumImfs;
    BearingSettings bearings;
    LevelSettings levels;
    GearSettings gears;
    size_t averagedShaft = 0;
    EvaluationSource evaluationSource;
    EvaluationPlan evaluationPlan;

    bool operator==(const ProjectSettings&) const = default;
};

/// The window passes over names and pages that it does not have.
struct ProjectLayout {
    std::string view;
    std::map<std::string, size_t> pages; ///< By view.
    std::vector<size_t> panelWidths;

    bool operator==(const ProjectLayout&) const = default;
};

struct Project {
    std::vector<ProjectRecording> recordings;
    size_t current = 0;
    std::string library; ///< Empty for none.
    ProjectSettings settings;
    ProjectLayout layout;
    /// In a copy that is kept for recovery: the project that these are unsaved changes to, if it has a name.
    FileStamp recoveryOf;

    /// The files that it refers to, which saving must never replace.
    [[nodiscard]] std::vector<std::string> inputs() const;
    /// The number of recordings if none has that path.
    [[nodiscard]] size_t indexOf(const std::string& path) const;
    bool operator==(const Project&) const = default;
};

/// Whether the user chose the same in both. Layout and checksums are no choices worth a warning.
[[nodiscard]] bool isSameWork(Project a, Project b);

} // namespace modescope
