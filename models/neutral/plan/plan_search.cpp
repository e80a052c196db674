#include "models/neutral/plan/plan_search.h"

#include "models/neutral/plan/opening_race.h"
#include "models/neutral/schedule/time_bound.h"

#include <cmath>

namespace tower::neutral {
namespace {

AllowedResets withoutPrestige(AllowedResets resets) {
    resets.prestige = false;
    return resets;
}

} // namespace

PlanSearch::PlanSearch(const RulebookPtr& book, const ScheduleProblem& problem, AllowedResets resets,
                       const Progress& progress)
    : m_book(book), m_problem(problem), m_resets(std::move(resets)), m_progress(progress),
      m_estimates(book, problem, progress) {
    m_estimates.rules().requireValid(problem.state.levels, problem.state.points);
}

ScheduleProblem PlanSearch::problemTo(const Number& size) const {
    ScheduleProblem problem = m_problem;
    problem.size = size;
    return problem;
}

Schedule PlanSearch::replay(const Number& size, const LevelBatches& batches) const {
    return replayed(planner(), problemTo(size), batches);
}

bool PlanSearch::prestigesBySize() const {
    return m_resets.prestige && !m_resets.prestigeSize.isZero() &&
           m_problem.state.points.total() < m_estimates.rules().lastPrestige;
}

Schedule PlanSearch::toPrestigeSize() const {
    if (!m_toPrestigeSize) {
        m_toPrestigeSize =
            PlanSearch(m_book, m_problem, withoutPrestige(m_resets), m_progress).toSize(m_resets.prestigeSize);
    }
    return *m_toPrestigeSize;
}

/// Plays the first steps towards the size for a prestige, waits for that size, and takes the one point given.
std::optional<Timeline> PlanSearch::playedToPrestige(std::span<const Step> steps, Points point) const {
    Timeline timeline(m_estimates.rules(), m_problem);
    for (const Step& step : steps) {
        if (step.action == Action::Respec) {
            timeline.respec(step.points);
        } else {
            timeline.buy(planner().prices(), step.batch);
        }
    }
    const Points before = timeline.now().state.points;
    const Points after{before.production + point.production, before.maxLevel + point.maxLevel};
    return timeline.prestige(after, m_resets.prestigeSize) ? std::optional(std::move(timeline)) : std::nullopt;
}

Openings PlanSearch::openings(const std::optional<Number>& mostSeconds, int lastPrestige) const {
    Openings found(m_estimates, m_resets.mostRespecs, mostSeconds ? mostSeconds->toDouble() : HUGE_VAL);
    const bool prestigesAtCaps = m_resets.prestige && m_resets.prestigeSize.isZero();
    found.addFrom(Timeline(m_estimates.rules(), m_problem), prestigesAtCaps ? lastPrestige : 0);
    if (prestigesBySize()) {
        // Leaving out the last purchases delays the prestige, but saves resources for afterwards.
        const std::vector<Step> steps = toPrestigeSize().steps;
        for (size_t count = 0; count <= steps.size(); ++count) {
            for (const Points point : {Points{1, 0}, Points{0, 1}}) {
                if (std::optional<Timeline> timeline = playedToPrestige(std::span(steps).first(count), point)) {
                    found.addFrom(std::move(*timeline), 0);
                }
            }
        }
    }
    return found;
}

/// The openings hold only some ways to the size for a prestige. So the bound must also cover a player who gets
/// there in the least time, at no cost, and with any split.
Schedule PlanSearch::withPrestigeSizeInBound(Schedule schedule, const Number& size) const {
    const std::optional<Number> earliest = prestigesBySize() ? toPrestigeSize().leastSeconds : std::nullopt;
    if (!earliest || !schedule.leastSeconds || *earliest >= *schedule.leastSeconds) {
        return schedule;
    }
    const Points points{m_problem.state.points.total() + 1, 0};
    const ScheduleProblem afterwards{
        {{}, points, 0}, m_problem.resources + m_problem.income * *earliest, m_problem.income, size};
    if (const auto rest =
            PlanSearch(m_book, afterwards, {.prestige = false}, m_progress).toSize(size).leastSeconds) {
        schedule.leastSeconds = std::min(*schedule.leastSeconds, *earliest + *rest);
    }
    return schedule;
}

Schedule PlanSearch::toSize(const Number& size) const {
    Schedule direct = planSchedule(planner(), problemTo(size), m_progress);
    if (size <= m_problem.state.sphere) {
        return direct;
    }
    const Openings all = openings(direct.seconds, m_estimates.rules().lastPrestige);
    return withPrestigeSizeInBound(raceOpenings({m_estimates, all, size, std::nullopt}, direct, m_progress), size);
}

Schedule PlanSearch::toPrestiges(int points) const {
    if (points > m_estimates.rules().lastPrestige) {
        return {};
    }
    const Openings all = openings(std::nullopt, points);
    const Opening* first = nullptr;
    for (const Opening* opening : all.all()) {
        if (opening->start.points.total() == points &&
            (!first || std::pair(opening->start.seconds, opening->respecs) <
                           std::pair(first->start.seconds, first->respecs))) {
            first = opening;
        }
    }
    const std::optional<Timeline> timeline = first ? all.played(*first) : std::nullopt;
    if (!timeline) {
        return {};
    }
    const Number& seconds = timeline->now().elapsed;
    return {timeline->steps(), seconds,
            prestigesBySize() ? toPrestigeSize().leastSeconds.value() + m_estimates.rules().resetSeconds : seconds};
}

std::optional<PlanSearch::Furthest> PlanSearch::furthestWithin(const std::vector<Number>& sizes,
                                                               const Number& seconds) const {
    const Openings all = openings(seconds, m_estimates.rules().lastPrestige);
    const Number mostDirect = mostSize(planner(), m_problem, seconds, sizes.front());
    const Number most = mostSizeOfOpenings(m_estimates, all, seconds, sizes, mostDirect);
    // The bound is seldom more than one size too high.
    for (auto size = std::make_reverse_iterator(std::ranges::upper_bound(sizes, most)); size != sizes.rend();
         ++size) {
        Schedule direct;
        if (*size <= mostDirect) {
            direct = planSchedule(planner(), problemTo(*size), m_progress);
        }
        const Schedule best = raceOpenings({m_estimates, all, *size, seconds}, direct, m_progress);
        if (best.seconds && *best.seconds <= seconds) {
            return Furthest{*size, withPrestigeSizeInBound(best, *size)};
        }
    }
    return std::nullopt;
}

} // namespace tower::neutral
