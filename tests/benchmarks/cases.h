#pragma once

#include <QString>

#include <functional>
#include <stdexcept>
#include <vector>

/// The benchmark program. Each source file of this folder adds its rows with a `const Cases`.
namespace modescope::bench {

/// Does the work once, and returns the seconds that count.
using Job = std::function<double()>;

/// Counts the processor time of this program and of those that it starts, which other load disturbs least.
[[nodiscard]] Job processorTimed(std::function<void()> work);
[[nodiscard]] Job wallTimed(std::function<void()> work);

/// Makes all that a job of this size needs. That is not timed.
using Prepare = std::function<Job(size_t size)>;

/// Thrown for a peer or a recording that is not installed. The table then says so.
struct Missing : std::runtime_error {
    using std::runtime_error::runtime_error;
};

struct Sizes {
    std::vector<size_t> values; ///< Small, usual, and about ten times that; or only one.
    QString unit = "samples";
};

struct Peer {
    QString name;
    Prepare prepare;
    double floor = 0.0;        ///< How many times as fast Modescope must be.
    size_t largest = SIZE_MAX; ///< Beyond this size, the peer would take too long.
};

struct Case {
    QString name; ///< For --benchmark_filter.
    QString work; ///< For the table.
    Sizes sizes;
    Prepare prepare;
    Peer peer;
};

struct Cases {
    Cases(std::initializer_list<Case> cases);
};

[[nodiscard]] const std::vector<Case>& allCases();

} // namespace modescope::bench
