#pragma once

#include "analysis/diagnosis.h"
#include "present/figure.h"
#include "present/findings.h"
#include "workflow/reference_set.h"

namespace modescope {

struct Decomposition;

struct DiagnosisResult {
    Signal signal; ///< In the library's unit.
    std::shared_ptr<const ReferenceSet> references;
    Diagnosis diagnosis;
    Findings findings;

    [[nodiscard]] const LibraryClass& classOf(size_t classIndex) const
    {
        return references->library.classes[classIndex];
    }
    [[nodiscard]] const LibraryClass& verdict() const { return classOf(diagnosis.verdict().classIndex); }
};

/// Throws if the signal is shorter than a segment, or cannot be compared with the library.
[[nodiscard]] DiagnosisResult diagnose(const Signal& signal, std::shared_ptr<const ReferenceSet> references,
                                       const Progress& progress = {});

/// One segment's densities over those of a class's nearest reference.
[[nodiscard]] Figure compareSegment(const DiagnosisResult& result, size_t segment, size_t classIndex,
                                    const Progress& progress = {});

/// The modes figure, with the nearest reference's densities if there are references that were decomposed alike.
[[nodiscard]] Figure showModes(const Decomposition& modes, const ReferenceSet* references,
                               const Progress& progress = {});

} // namespace modescope
