#pragma once

#include "present/agreement.h"
#include "present/findings.h"
#include "workflow/reference_set.h"
#include "workflow/segments.h"

#include <mutex>

namespace modescope {

struct DiagnosisResult {
    std::shared_ptr<const Segments> segments;
    std::shared_ptr<const ReferenceSet> references;
    std::optional<double> shaftRpm; ///< If it was used.
    int method = 0;
    std::map<int, Diagnosis> opinions; ///< Of each method that the references were made ready for.
    Findings findings;

    [[nodiscard]] const Diagnosis& diagnosis() const { return opinions.at(method); }
    [[nodiscard]] const Verdict& verdict() const { return diagnosis().verdict; }
    [[nodiscard]] const LibraryClass& classOf(size_t classIndex) const
    {
        return references->library.classes[classIndex];
    }
    /// Empty if it matches nothing.
    [[nodiscard]] std::string verdictLabel() const;
    /// Whether it matches a class, and that is healthy.
    [[nodiscard]] bool isHealthy() const { return verdict().classIndex && classOf(*verdict().classIndex).isHealthy(); }
    [[nodiscard]] QString caption() const { return methodCaption(method, references->recipe()); }
    /// The first that shows what the verdict says.
    [[nodiscard]] size_t telltaleSegment() const;
    /// The nearest class that is not the verdict, and then healthy.
    [[nodiscard]] std::vector<size_t> rivals() const;
    [[nodiscard]] Contrast contrastWith(size_t classIndex) const;
    /// That contrast in words.
    [[nodiscard]] QString whyNot(size_t classIndex) const;
    /// A heading and a row for each class, nearest first.
    [[nodiscard]] QList<QStringList> rankingTable() const;
    [[nodiscard]] Agreement agreementWith(const BearingAssessment& bearings) const;
};

/// Both sides must have been made under the same terms. `conditions` are the recording's, which may have been corrected
/// since it was cut.
[[nodiscard]] DiagnosisResult diagnose(std::shared_ptr<const Segments> segments, const Conditions& conditions,
                                       std::shared_ptr<const ReferenceSet> references, int method,
                                       const Progress& progress = {});

/// Diagnoses one recording after another, and prepares the references again only when the terms change.
/// Several threads may use it at once.
class LibraryDiagnoser {
public:
    /// With `compareMethods`, all methods give their opinion, and not only the recipe's. Throws if the library is
    /// empty.
    LibraryDiagnoser(const std::string& path, const Recipe& recipe, bool compareMethods = false);

    /// Throws if the recording is shorter than a segment, or cannot be compared with the library.
    [[nodiscard]] DiagnosisResult operator()(const Signals& recording, const Progress& progress = {});

private:
    [[nodiscard]] std::shared_ptr<const ReferenceSet> referencesFor(const Competition& competition,
                                                                    const Progress& progress);

    LibraryContents m_library;
    Recipe m_recipe;
    Methods m_methods;
    std::mutex m_mutex;
    std::shared_ptr<const ReferenceSet> m_references;
};

} // namespace modescope
