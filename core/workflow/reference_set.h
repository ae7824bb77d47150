#pragma once

#include "analysis/method.h"
#include "io/library/contents.h"

#include <memory>

namespace modescope {

/// A library made ready for one recipe. It no longer needs the file, and is safe to share between threads.
struct ReferenceSet {
    LibraryContents library;
    Recipe recipe;
    std::vector<Example> examples; ///< One for each reference, in the library's unit.
    std::unique_ptr<const Classifier> classifier;
};

/// Computes the features that the library has not stored yet, and stores them if it may. Throws if it is empty.
[[nodiscard]] ReferenceSet loadReferences(const std::string& path, const Recipe& recipe, const Progress& progress = {});

/// Stores the features of these references ahead of the first diagnosis.
void prepareReferences(const std::string& path, const std::vector<ReferenceId>& ids, const Recipe& recipe,
                       const Progress& progress = {});

/// What to multiply the signal by to have it in the library's unit. Throws if its rate or its unit rules out a
/// comparison.
[[nodiscard]] double requireComparable(const Signal& signal, const LibraryContents& library);

void requireWholeSegment(const Signal& signal, size_t segmentSamples);

[[nodiscard]] Signal inLibraryUnit(Signal signal, const LibraryContents& library);

} // namespace modescope
