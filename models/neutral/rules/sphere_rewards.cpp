#include "models/neutral/rules/sphere_rewards.h"

#include "models/common/text.h"
#include "models/formula/notation.h"

#include <algorithm>

namespace tower::neutral {

SphereRewards::SphereRewards(const Rulebook& book)
    : m_book(book), m_modules(book.rule("neutral.modules")), m_time(book.rule("neutral.time_to_size")) {
    using Kind = SphereReward::Kind;
    const auto add = [this](Kind kind, const Number& size, const Number& percent) {
        std::vector<SphereReward>& list = m_byKind.at(static_cast<size_t>(kind));
        list.push_back({kind, static_cast<int>(list.size()), size, percent});
        m_bySize.push_back(list.back());
    };
    for (const ListRow& row : m_modules.rows) {
        add(Kind::Module, row.number("size").value(), 0);
    }
    for (const Kind kind : {Kind::Damage, Kind::Resistance}) {
        const Rule& size = ladderRule(kind, "size");
        const Rule& bonus = ladderRule(kind, "bonus");
        const int rungs = ladderRule(kind, "rungs").count();
        for (int level = 0; level < rungs; ++level) {
            add(kind, size({level}), bonus({level}));
        }
    }
    std::stable_sort(m_bySize.begin(), m_bySize.end(),
                     [](const SphereReward& left, const SphereReward& right) { return left.size < right.size; });
}

const Rule& SphereRewards::ladderRule(SphereReward::Kind kind, const QString& part) const {
    return m_book.rule(
        (kind == SphereReward::Kind::Damage ? "neutral.ladder.damage." : "neutral.ladder.resistance.") + part);
}

std::optional<int> SphereRewards::nextAfter(const Number& sphere) const {
    const auto next = std::partition_point(m_bySize.begin(), m_bySize.end(),
                                           [&](const SphereReward& reward) { return reward.size <= sphere; });
    return next == m_bySize.end() ? std::nullopt : std::optional(static_cast<int>(next - m_bySize.begin()));
}

int SphereRewards::indexFrom(const Number& size) const {
    const auto first = std::ranges::lower_bound(m_bySize, size, {}, &SphereReward::size);
    return static_cast<int>(std::min(first, m_bySize.end() - 1) - m_bySize.begin());
}

QString SphereRewards::nameOf(const SphereReward& reward) const {
    if (reward.kind == SphereReward::Kind::Module) {
        return m_modules.rows.at(static_cast<size_t>(reward.index)).label("name");
    }
    return (reward.kind == SphereReward::Kind::Damage ? NeutralText::tr("+%1% damage")
                                                      : NeutralText::tr("+%1% resistance"))
        .arg(stepText(reward.percent));
}

Number SphereRewards::sizeOf(const SphereReward& reward, Why why) const {
    if (why && reward.kind == SphereReward::Kind::Module) {
        why->push_back(
            m_modules.cite(m_modules.rows.at(static_cast<size_t>(reward.index)),
                           NeutralText::tr("%1 at size %2.").arg(nameOf(reward), stepText(reward.size))));
    } else if (why) {
        ladderRule(reward.kind, "size")({reward.index}, why);
    }
    return reward.size;
}

std::optional<Number> SphereRewards::timeTo(const Number& size, const Number& sphere, const Number& rate,
                                            Why why) const {
    return rate.isZero() ? std::nullopt : std::optional(m_time({size, sphere, rate}, why));
}

} // namespace tower::neutral
