#pragma once

#include <atomic>
#include <exception>
#include <memory>

namespace modescope {

/// Thrown out of a job that was asked to stop.
struct Cancelled : std::exception {};

/// Reports how far a job is and carries the request to stop it. Copies share one state; all of it is thread-safe.
/// Steps add their shares, so parts of a job may run in any order or at once.
class Progress {
public:
    /// For a step that makes up `share` of this one.
    [[nodiscard]] Progress part(double share) const;

    /// Records that another `share` of this step is done. Throws Cancelled if a stop was requested.
    void advance(double share) const;
    void throwIfCancelled() const;

    /// Of the whole job, from 0 to 1.
    [[nodiscard]] double fraction() const;
    void cancel() const { m_state->cancelled = true; }

private:
    struct State {
        std::atomic<double> done = 0.0;
        std::atomic<bool> cancelled = false;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
    double m_share = 1.0;
};

} // namespace modescope
