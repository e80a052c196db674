#include "models/neutral/prestige/prestige_policy.h"

#include "models/common/text.h"
#include "models/neutral/rules/sphere_rewards.h"

#include <algorithm>

namespace tower::neutral {

Number clearlyAbove(const Number& rate) {
    return rate * Number::fromDigits("1000001", -6);
}

bool fitsWithin(const Levels& levels, const Levels& caps) {
    return std::equal(levels.values.begin(), levels.values.end(), caps.values.begin(), std::less_equal());
}

Points fastestSplit(const std::vector<Plan>& plans) {
    size_t best = 0;
    for (size_t maxLevel = 1; maxLevel < plans.size(); ++maxLevel) {
        best = plans[maxLevel].rate > clearlyAbove(plans[best].rate) ? maxLevel : best;
    }
    return {static_cast<int>(plans.size() - 1 - best), static_cast<int>(best)};
}

Number ampleRate(const RulebookPtr& book) {
    constexpr int minute = 60;
    return compiled<SphereRewards>(book)->bySize().back().size / minute;
}

PrestigePolicy::PrestigePolicy(const RulebookPtr& book, const Terms& terms)
    : m_figures(book), m_terms(terms), m_ample(ampleRate(book)),
      m_worth(book->rule("neutral.respec.worth_factor")()) {}

Points PrestigePolicy::cheapest(int points) const {
    Points best{points, 0};
    for (int maxLevel = 1; maxLevel <= points; ++maxLevel) {
        const Points split{points - maxLevel, maxLevel};
        // Higher caps in every tier cannot be cheaper, which spares nearly all of the sums.
        if (!fitsWithin(m_figures.fullCaps().caps(best.maxLevel), m_figures.fullCaps().caps(maxLevel)) &&
            m_figures.cost(split) < m_figures.cost(best)) {
            best = split;
        }
    }
    return best;
}

Points PrestigePolicy::best(int points) const {
    m_figures.rules().requirePoints(points);
    if (m_terms.goal == PrestigeGoal::CheapestPrestige) {
        return cheapest(points);
    }
    const Points fastest = m_figures.fullCaps().best(points);
    for (int maxLevel = 0; maxLevel < fastest.maxLevel; ++maxLevel) {
        if (const Points split{points - maxLevel, maxLevel}; isAmple(m_figures.rate(split))) {
            return split;
        }
    }
    return fastest;
}

Points PrestigePolicy::best(const std::vector<Plan>& plans) const {
    const int points = static_cast<int>(plans.size()) - 1;
    if (m_terms.goal == PrestigeGoal::CheapestPrestige) {
        return cheapest(points);
    }
    const auto ample = std::ranges::find_if(plans, [this](const Plan& plan) { return isAmple(plan.rate); });
    const auto maxLevel = static_cast<int>(ample - plans.begin());
    return ample == plans.end() ? fastestSplit(plans) : Points{points - maxLevel, maxLevel};
}

Points PrestigePolicy::next(Points split) const {
    const Points doubled{split.production + 1, split.maxLevel};
    const Points raised{split.production, split.maxLevel + 1};
    return judge(doubled, raised) == RespecVerdict::No ? doubled : raised;
}

RespecVerdict PrestigePolicy::judge(const Standing& keep, const Standing& respec) const {
    return judge(keep, respec, !m_terms.prestigesBySize);
}

RespecVerdict PrestigePolicy::judge(Points keep, Points respec) const {
    return judge({m_figures.rate(keep), m_figures.cost(keep)}, {m_figures.rate(respec), m_figures.cost(respec)},
                 true);
}

RespecVerdict PrestigePolicy::judge(const Standing& keep, const Standing& respec, bool costCounts) const {
    const auto verdict = [this](bool gains, bool isWorthIt) {
        return !gains                                ? RespecVerdict::No
               : isWorthIt || !m_terms.weighsRespecs ? RespecVerdict::Yes
                                                     : RespecVerdict::Marginal;
    };
    if (m_terms.goal == PrestigeGoal::CheapestPrestige || (isAmple(keep.rate) && isAmple(respec.rate))) {
        return verdict(respec.cost < keep.cost, keep.cost >= respec.cost * m_worth);
    }
    const Number before = usefulRate(keep.rate);
    const Number after = usefulRate(respec.rate);
    return verdict(after > clearlyAbove(before),
                   after >= before * m_worth && (!costCounts || after * keep.cost >= before * respec.cost));
}

Derivation PrestigePolicy::explain() const {
    const Rulebook& book = m_figures.rules().book;
    const QString worth = stepText(m_worth);
    return described(
        NeutralText::tr("How we choose"),
        m_terms.goal == PrestigeGoal::CheapestPrestige
            ? NeutralText::tr(
                  "The best split is the one with which maxing out every tier costs least. A respec is worth "
                  "it if keeping your levels would cost at least %1 times as much.")
                  .arg(worth)
            : NeutralText::tr(
                  "The best split grows the sphere fastest; once even the last reward is under a minute away, "
                  "it is the cheapest that keeps it so. A respec is worth it if it multiplies your growth by "
                  "at least %1, and by more than it multiplies the cost of the next prestige.")
                  .arg(worth),
        {book.rule("neutral.respec.worth_factor").cite(), book.rule("neutral.respec.losses").cite(),
         book.rule("neutral.prestige.condition").cite()});
}

} // namespace tower::neutral
