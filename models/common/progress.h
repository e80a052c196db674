#pragma once

#include <atomic>
#include <exception>

namespace tower {

struct Cancelled : std::exception {};

/// Shared between a long calculation and whoever waits for it.
class Progress {
public:
    void cancel() { m_cancelled = true; }
    /// From 0 to 1.
    double fraction() const { return m_fraction; }

    /// Both throw Cancelled once nobody wants the result.
    void check() const {
        if (m_cancelled) {
            throw Cancelled();
        }
    }
    void reach(double fraction) {
        m_fraction = fraction;
        check();
    }

private:
    std::atomic<bool> m_cancelled = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace tower
