#pragma once

#include "models/rulebook/rule.h"

namespace tower::neutral {

/// The levels at which the multiplier changes, as a list of steps and then an evenly spaced tail. They are found by
/// evaluating the rule, since a user can override its formula. The built-in rule has listed steps at 10, 15, 20, 50
/// and so on, and in its tail the multiplier grows by 2^0.2 every 1,000 levels.
class MultiplierSteps {
public:
    struct Step {
        qint64 start = 0;
        Number value;
    };

    /// After the last listed step, the multiplier grows by `ratio` every `period` levels.
    struct Tail {
        qint64 period = 0;
        Number ratio;
    };

    MultiplierSteps(const Rule& rule, qint64 highestLevel);

    const std::vector<Step>& listed() const { return m_listed; }
    const std::optional<Tail>& tail() const { return m_tail; }
    /// Returns false if the rule has too many uneven steps for the list and the tail to describe it.
    bool isComplete() const { return m_complete; }

    /// Returns the first level above this one that has another multiplier.
    std::optional<qint64> nextAfter(qint64 level) const;

private:
    std::optional<qint64> searchAfter(qint64 level) const;
    bool continuesEvenly(const Step& from, const Tail& tail) const;

    const Rule* m_rule;
    qint64 m_highest;
    std::vector<qint64> m_breakpoints;
    std::vector<Step> m_listed;
    std::optional<Tail> m_tail;
    bool m_complete = false;
};

} // namespace tower::neutral
