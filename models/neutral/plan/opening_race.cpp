#include "models/neutral/plan/opening_race.h"

#include "models/neutral/schedule/time_bound.h"

#include <cmath>

namespace tower::neutral {
namespace {

using Field = std::vector<const Opening*>;

class Racer {
public:
    Racer(const Race& race, Schedule direct, const Progress& progress)
        : m_race(race), m_log2Size(log2Of(race.size)), m_best(std::move(direct)), m_least(m_best.leastSeconds),
          m_progress(progress) {}

    Schedule run() {
        // A good plan comes first, since every bound needs a time to beat.
        Field field = mayWin(m_race.openings.all());
        if (!field.empty()) {
            const Opening* favourite = earliest(field);
            std::erase(field, favourite);
            if (boundOf(*favourite)) {
                schedule(*favourite);
            }
        }
        std::multimap<Number, const Opening*> byBound;
        for (const Opening* opening : mayWin(field)) {
            if (const std::optional<Number> bound = boundOf(*opening)) {
                byBound.emplace(*bound, opening);
            }
        }
        // Openings whose bounds lie this close together give nearly the same time, so a few schedules are enough.
        constexpr int mostSchedules = 3;
        int schedules = 0;
        for (const auto& [bound, opening] : byBound) {
            if (schedules++ == mostSchedules || !isBelowLimit(bound)) {
                lowerLeast(bound);
                break;
            }
            schedule(*opening);
        }
        if (m_best.seconds) {
            // Every opening that dropped out takes at least as long as the limit.
            lowerLeast(limit().value());
            m_best.leastSeconds = m_least;
        }
        return m_best;
    }

private:
    /// Returns the time to beat, if there is one yet. A plan that could gain less than a thousandth is not tried.
    std::optional<Number> limit() const {
        if (!m_best.seconds) {
            return m_race.mostSeconds;
        }
        const Number better = *m_best.seconds * 999 / 1000;
        return std::min(better, m_race.mostSeconds.value_or(better));
    }

    bool isBelowLimit(const Number& seconds) const { return seconds < limit().value_or(seconds + 1); }
    void lowerLeast(const Number& seconds) { m_least = std::min(seconds, m_least.value_or(seconds)); }

    double log2Limit() const {
        // Even the largest size at the lowest rate that a Number can hold takes less time than this.
        constexpr double log2Eternity = 8 * Number::maxExponent;
        const std::optional<Number> seconds = limit();
        return seconds ? log2Of(*seconds) : log2Eternity;
    }

    Field mayArrive(Field field, double log2Seconds) const {
        m_progress.check();
        std::erase_if(field, [&](const Opening* opening) {
            return m_race.estimates.log2MostSize(opening->start, log2Seconds) < m_log2Size;
        });
        return field;
    }

    Field mayWin(Field field) const { return mayArrive(std::move(field), log2Limit()); }

    /// Finds the opening that arrives first by the estimates. It bisects the time, and the field shrinks with it.
    const Opening* earliest(Field field) const {
        constexpr double log2Instant = -20;
        constexpr double closeEnough = 1e-3;
        double early = log2Instant;
        for (double late = log2Limit(); late - early > closeEnough && field.size() > 1;) {
            const double middle = (early + late) / 2;
            if (Field arrived = mayArrive(field, middle); arrived.empty()) {
                early = middle;
            } else {
                field = std::move(arrived);
                late = middle;
            }
        }
        return *std::ranges::min_element(
            field, {}, [](const Opening* opening) { return std::pair(opening->respecs, opening->start.spent); });
    }

    /// Returns the least time of a plan with this opening, or nothing if it is seen to be no less than the limit.
    std::optional<Number> boundOf(const Opening& opening) const {
        const PurchasePlanner& planner = m_race.estimates.planner(opening.start.points.total());
        ScheduleProblem problem = m_race.estimates.problemAt(opening.start);
        problem.size = m_race.size;
        if (const std::optional<Number> seconds = limit();
            seconds && (*seconds <= problem.elapsed ||
                        mostSize(planner, problem, *seconds - problem.elapsed, problem.size) < problem.size)) {
            return std::nullopt;
        }
        return leastSecondsFor(planner, problem);
    }

    void schedule(const Opening& opening) {
        const std::optional<Timeline> timeline = m_race.openings.played(opening);
        if (!timeline) {
            return;
        }
        ScheduleProblem rest = timeline->now();
        rest.size = m_race.size;
        Schedule plan = planSchedule(m_race.estimates.planner(rest.state.points.total()), rest, m_progress);
        if (plan.leastSeconds) {
            lowerLeast(*plan.leastSeconds);
        }
        if (plan.isQuickerThan(m_best)) {
            plan.steps.insert(plan.steps.begin(), timeline->steps().begin(), timeline->steps().end());
            m_best = std::move(plan);
        }
    }

    const Race& m_race;
    double m_log2Size;
    Schedule m_best;
    std::optional<Number> m_least;
    const Progress& m_progress;
};

} // namespace

Schedule raceOpenings(const Race& race, Schedule direct, const Progress& progress) {
    return Racer(race, std::move(direct), progress).run();
}

Number mostSizeOfOpenings(const Estimates& estimates, const Openings& openings, const Number& seconds,
                          const std::vector<Number>& sizes, Number known) {
    std::vector<std::pair<double, const Opening*>> byEstimate;
    byEstimate.reserve(openings.all().size());
    const double log2Seconds = log2Of(seconds);
    for (const Opening* opening : openings.all()) {
        byEstimate.emplace_back(estimates.log2MostSize(opening->start, log2Seconds), opening);
    }
    std::ranges::stable_sort(byEstimate, std::greater(), &std::pair<double, const Opening*>::first);
    for (const auto& [log2Size, opening] : byEstimate) {
        const auto next = std::ranges::upper_bound(sizes, known);
        if (next == sizes.end() || log2Size < log2Of(*next)) {
            break;
        }
        const ScheduleProblem problem = estimates.problemAt(opening->start);
        const PurchasePlanner& planner = estimates.planner(problem.state.points.total());
        known = std::max(known, mostSize(planner, problem, seconds - problem.elapsed, *next));
    }
    return known;
}

} // namespace tower::neutral
