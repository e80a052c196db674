#pragma once

#include "models/rulebook/rule.h"

namespace tower::neutral {

/// Where the multiplier changes, found from its rule: a list of steps, then an evenly spaced tail.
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
    /// False if the rule has too many uneven steps for the list and the tail to describe it.
    bool isComplete() const { return m_complete; }

    /// The first level above this one with another multiplier.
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
