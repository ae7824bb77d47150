#pragma once

#include "analysis/bearing_assessment.h"

#include <QString>

namespace modescope {

/// How the bearing verdict stands to a library's.
struct Agreement {
    enum Kind { Agree, Disagree, NotComparable };

    Kind kind = NotComparable;
    QString text;
};

/// `label` is the library's verdict, or empty if nothing there matches. A label is free text, so it names a part only
/// through the usual English words and short forms, such as "inner race", "OR007" or "BPFO". Whether it is healthy
/// is for its class to say, since a mark goes before the label.
[[nodiscard]] Agreement agreementWithLibrary(const BearingAssessment& assessment, const std::string& label,
                                             bool isHealthy);

} // namespace modescope
