#pragma once

#include "models/neutral/schedule/schedule.h"
#include "models/report/table.h"
#include "tests/support/suite.h"

#include <cmath>

/// The Neutral experiment from the wiki's figures, apart from the rulebook and the planner.
namespace tower::neutral::reference {

inline constexpr std::array<int, 6> baseCosts{1, 10, 50, 150, 500, 2000};
inline constexpr std::array<int, 6> tenthsOfRate{1, 5, 15, 40, 100, 500};

inline Number costTo(int tier, qint64 level, int prestige) {
    return (Number(level).pow(3) + 5 * level) / 6 * rowOf(baseCosts, tier) * Number(2).pow(prestige);
}

inline Number rateAt(const Levels& levels, int production) {
    Number sum;
    for (int tier = 0; tier < tierCount; ++tier) {
        const qint64 level = levels[tier];
        const auto doublings = std::ranges::count_if(std::array{10, 15, 20, 50, 100, 150, 200, 500, 1000},
                                                     [&](int step) { return level >= step; });
        sum += Number(rowOf(tenthsOfRate, tier)) / 10 * level *
               Number(2).pow(level < 2000 ? Number(doublings) : Number(44 + level / 1000) / 5);
    }
    return sum * Number(2).pow(production);
}

inline qint64 capOf(int tier, int maxLevel) {
    return (Number(10000) * (6 - tier) * (Number(105) / 100).pow(maxLevel)).floor().toInteger().value();
}

/// Takes the steps by the rules. Returns the first thing that is wrong with them or with the schedule's time, or
/// nothing. A size of 0 stands for a goal in prestiges.
inline QString faultIn(const Schedule& schedule, const ScheduleProblem& problem, const Number& prestigeSize = 0) {
    NeutralState state = problem.state;
    Number time;
    Number held = problem.resources;
    const auto wait = [&](Number seconds) {
        if (seconds > 0 && problem.visitSeconds > 0) {
            seconds = ((time + seconds) / problem.visitSeconds).ceil() * problem.visitSeconds - time;
        }
        time += seconds;
        held += problem.income * seconds;
        state.sphere += rateAt(state.levels, state.points.production) * seconds;
    };
    for (const Step& step : schedule.steps) {
        const QString place = QString("step %1: ").arg(&step - schedule.steps.data());
        const int points = state.points.total();
        if (step.action == Action::Buy) {
            const auto [tier, level] = step.batch;
            const Number cost = costTo(tier, level, points) - costTo(tier, state.levels[tier], points);
            wait(cost > held ? (cost - held) / problem.income : 0);
            held -= cost;
            state.levels[tier] = level;
            if (cost <= 0 || cost != step.cost || level > capOf(tier, state.points.maxLevel) ||
                !testing::agrees(step.rate, rateAt(state.levels, state.points.production))) {
                return place + "a wrong purchase";
            }
        } else if (step.action == Action::Prestige) {
            if (state.sphere < prestigeSize) {
                wait((prestigeSize - state.sphere) / rateAt(state.levels, state.points.production));
            }
            for (int tier = 0; tier < tierCount && prestigeSize.isZero(); ++tier) {
                if (state.levels[tier] != capOf(tier, state.points.maxLevel)) {
                    return place + "a prestige below the caps";
                }
            }
            if (points >= 100 || step.points.total() != points + 1 ||
                step.points.maxLevel < state.points.maxLevel || step.points.production < state.points.production) {
                return place + "a wrong point";
            }
        } else if (step.points.total() != points) {
            return place + "a respec that changes the points";
        }
        if (!testing::agrees(step.seconds, time)) {
            return place + "a wrong time";
        }
        if (step.action != Action::Buy) {
            state = {{}, step.points, 0};
            time += 60;
            held += problem.income * 60;
        }
    }
    if (problem.size > 0) {
        time += (problem.size - state.sphere) / rateAt(state.levels, state.points.production);
    }
    if (!testing::agrees(schedule.seconds.value(), time) || (problem.size > 0 && state.sphere >= problem.size)) {
        return "a wrong time to the goal";
    }
    return schedule.leastSeconds <= schedule.seconds ? QString() : "a bound above the time";
}

} // namespace tower::neutral::reference
