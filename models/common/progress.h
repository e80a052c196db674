#pragma once

#include <atomic>
#include <exception>
#include <utility>

namespace tower {

struct Cancelled : std::exception {};

/// Shared between a long calculation and whoever waits for it.
class Progress {
public:
    /// While it lives, `checkCurrent` on this thread checks the given Progress. So the code in which all long
    /// calculations spend their time, such as the evaluator, stops any of them without being passed anything.
    class Current {
    public:
        explicit Current(const Progress& progress) : m_outer(std::exchange(current(), &progress)) {}
        ~Current() { current() = m_outer; }
        Current(const Current&) = delete;
        Current& operator=(const Current&) = delete;

    private:
        const Progress* m_outer;
    };

    void cancel() { m_cancelled = true; }
    /// From 0 to 1.
    double fraction() const { return m_fraction; }
    /// Whether the calculation has checked since the last call. Polling this shows how soon it would stop.
    bool takeHeartbeat() { return m_wasChecked.exchange(false); }

    /// All three throw Cancelled once nobody wants the result.
    void check() const {
        // Reading first keeps several threads from contending for the flag.
        if (!m_wasChecked) {
            m_wasChecked = true;
        }
        if (m_cancelled) {
            throw Cancelled();
        }
    }
    void reach(double fraction) {
        m_fraction = fraction;
        check();
    }
    static void checkCurrent() {
        if (const Progress* progress = current()) {
            progress->check();
        }
    }

private:
    static const Progress*& current() {
        thread_local const Progress* progress = nullptr;
        return progress;
    }

    std::atomic<bool> m_cancelled = false;
    mutable std::atomic<bool> m_wasChecked = false;
    std::atomic<double> m_fraction = 0;
};

} // namespace tower
