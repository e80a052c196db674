#include "models/neutral/plan/openings.h"

#include <cmath>

namespace tower::neutral {
namespace {

bool isNoWorse(const Opening& opening, const Opening& other) {
    return opening.start.seconds <= other.start.seconds && opening.start.spent <= other.start.spent &&
           opening.respecs <= other.respecs;
}

/// Keeps the list free of openings that another beats. Of equal ones, the first stays.
void addUnlessBeaten(std::vector<Opening>& rivals, const Opening& opening) {
    if (std::ranges::none_of(rivals, [&](const Opening& rival) { return isNoWorse(rival, opening); })) {
        std::erase_if(rivals, [&](const Opening& rival) { return isNoWorse(opening, rival); });
        rivals.push_back(opening);
    }
}

} // namespace

void Openings::addFrom(Timeline root, int lastPrestige) {
    const Timeline& timeline = m_roots.emplace_back(std::move(root));
    const auto respecs = static_cast<int>(std::ranges::count(timeline.steps(), Action::Respec, &Step::action));
    Layer layer{&m_storage.emplace_back(Opening{m_estimates.startOf(timeline.now()), respecs, nullptr, &timeline})};
    if (!timeline.steps().empty()) {
        m_listed.push_back(layer.front());
    }
    while (!layer.empty()) {
        Progress::checkCurrent();
        std::ranges::copy(afterRespecs(layer), std::back_inserter(layer));
        layer = layer.front()->start.points.total() < lastPrestige ? afterPrestiges(layer) : Layer();
    }
}

Openings::Layer Openings::kept(const std::vector<std::vector<Opening>>& byMaxLevel) {
    Layer layer;
    for (const std::vector<Opening>& rivals : byMaxLevel) {
        for (const Opening& opening : rivals) {
            if (std::isfinite(opening.start.seconds) && opening.start.seconds <= m_mostSeconds) {
                layer.push_back(&m_storage.emplace_back(opening));
                m_listed.push_back(layer.back());
            }
        }
    }
    return layer;
}

Openings::Layer Openings::afterRespecs(const Layer& layer) {
    // A respec can lead to any split, so which one it starts from does not matter.
    std::vector<Opening> respecs;
    const double resetSeconds = m_estimates.rules().resetSeconds.toDouble();
    for (const Opening* opening : layer) {
        if (const FreshStart& start = opening->start; opening->respecs < m_mostRespecs) {
            addUnlessBeaten(respecs,
                            {{{}, start.seconds + resetSeconds, start.spent}, opening->respecs + 1, opening});
        }
    }
    const int points = layer.front()->start.points.total();
    std::vector<std::vector<Opening>> byMaxLevel(static_cast<size_t>(points) + 1, respecs);
    for (int maxLevel = 0; maxLevel <= points; ++maxLevel) {
        for (Opening& opening : byMaxLevel[static_cast<size_t>(maxLevel)]) {
            opening.start.points = {points - maxLevel, maxLevel};
        }
    }
    for (const Opening* direct : layer) {
        std::erase_if(byMaxLevel[static_cast<size_t>(direct->start.points.maxLevel)],
                      [&](const Opening& respec) { return isNoWorse(*direct, respec); });
    }
    return kept(byMaxLevel);
}

Openings::Layer Openings::afterPrestiges(const Layer& layer) {
    std::vector<std::vector<Opening>> byMaxLevel(static_cast<size_t>(layer.front()->start.points.total()) + 2);
    for (const Opening* opening : layer) {
        const Levels owned = opening->root ? opening->root->now().state.levels : Levels();
        Opening next{m_estimates.afterPrestige(opening->start, owned), opening->respecs, opening};
        const auto [production, maxLevel] = opening->start.points;
        for (const Points points : {Points{production + 1, maxLevel}, Points{production, maxLevel + 1}}) {
            next.start.points = points;
            addUnlessBeaten(byMaxLevel[static_cast<size_t>(points.maxLevel)], next);
        }
    }
    return kept(byMaxLevel);
}

std::optional<Timeline> Openings::played(const Opening& opening) const {
    if (opening.root) {
        return *opening.root;
    }
    std::optional<Timeline> timeline = played(*opening.before);
    if (!timeline) {
        return std::nullopt;
    }
    const Points before = opening.before->start.points;
    if (before.total() == opening.start.points.total()) {
        timeline->respec(opening.start.points);
        return timeline;
    }
    const Levels& caps = m_estimates.fullCaps().caps(before.maxLevel);
    for (int tier = 0; tier < tierCount; ++tier) {
        if (!timeline->buy(m_estimates.planner(before.total()).prices(), {tier, caps[tier]})) {
            return std::nullopt;
        }
    }
    return timeline->prestige(opening.start.points) ? std::move(timeline) : std::nullopt;
}

} // namespace tower::neutral
