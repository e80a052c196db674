#pragma once

#include "models/formula/formula.h"

#include <functional>

namespace tower {

/// Work is counted and not timed, so it is the same on every machine. A unit takes about a nanosecond on a desktop
/// computer.
using Work = qint64;
inline constexpr Work workPerMillisecond = 1'000'000;

/// Bounds all the evaluations that an action makes on this thread, however deep inside it they are.
class WorkBudget {
public:
    explicit WorkBudget(Work work) : m_left(work) {}

    /// Runs the action and returns true, or stops it where the budget runs out and returns false.
    bool run(const std::function<void()>& action);
    Work left() const { return m_left; }

    /// Returns the budget whose action is running on this thread, or null.
    static WorkBudget* current();
    /// Both stop the action if they take more than is left.
    void spend(Work work);
    void spendOn(Op op, const Number& left, const Number& right, const Number& result);

private:
    Work m_left;
};

} // namespace tower
