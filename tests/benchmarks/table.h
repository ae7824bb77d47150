#pragma once

#include "benchmarks/cases.h"

#include <map>

namespace modescope::bench {

/// The least time of all runs of one job, or why there is none.
struct Timing {
    double seconds = 0.0;
    QString problem;
};

struct Measured {
    Timing ours, peer;
};

/// By size.
using Row = std::map<size_t, Measured>;

/// As in docs/performance.md. Cases that did not run are left out, and a figure that misses its limit is bold.
[[nodiscard]] QString markdownTable(const std::map<QString, Row>& rowsByName);

} // namespace modescope::bench
