#include "models/neutral/schedule/level_orders.h"

#include <QHashFunctions>
#include <queue>

#include <deque>
#include <unordered_map>

namespace tower::neutral {
namespace {

/// The most that the sphere can have grown since time 0 under the ceilings, as a piecewise linear function.
class CeilingGrowth {
public:
    explicit CeilingGrowth(const std::map<double, double>& ceilings) {
        for (const auto& [time, rate] : ceilings) {
            const Corner before = m_corners.empty() ? Corner() : m_corners.back();
            m_corners.push_back({time, before.growth + rate * (time - before.time), rate});
        }
    }

    /// Returns the earliest time at which a position can reach the size.
    double arrival(const BatchModel::Position& position) const {
        const size_t index = indexOf(position.time, &Corner::time);
        const Corner& before = m_corners[index == 0 ? 0 : index - 1];
        const double growth = before.growth + m_corners[index].rate * (position.time - before.time) + position.left;
        const size_t last = indexOf(growth, &Corner::growth);
        const Corner& from = m_corners[last == 0 ? 0 : last - 1];
        return from.time + (growth - from.growth) / m_corners[last].rate;
    }

private:
    /// The end of a linear piece, and the rate during that piece.
    struct Corner {
        double time = 0;
        double growth = 0;
        double rate = 0;
    };

    size_t indexOf(double value, double Corner::* part) const {
        return std::min(
            m_corners.size() - 1,
            static_cast<size_t>(std::ranges::lower_bound(m_corners, value, {}, part) - m_corners.begin()));
    }

    std::vector<Corner> m_corners;
};

struct OrderNode {
    BatchModel::Position position;
    const OrderNode* parent = nullptr;
    int tier = 0;
};

Levels levelsOf(const BatchModel::Position& position) {
    Levels levels;
    for (int tier = 0; tier < tierCount; ++tier) {
        levels[tier] = position.tiers[tier].level;
    }
    return levels;
}

struct LevelsHash {
    size_t operator()(const Levels& levels) const { return qHashRange(levels.values.begin(), levels.values.end()); }
};

} // namespace

OrderSearch searchOrders(const BatchModel& model, const std::map<double, double>& ceilings, double timeToBeat,
                         const Progress& progress) {
    constexpr size_t mostNodes = 120'000;
    const CeilingGrowth growth(ceilings);
    std::deque<OrderNode> nodes{{model.start()}};
    using Open = std::pair<double, const OrderNode*>;
    const auto isLater = [](const Open& left, const Open& right) { return left.first > right.first; };
    std::priority_queue<Open, std::vector<Open>, decltype(isLater)> open(isLater);
    open.emplace(0, &nodes.front());
    // The levels owned determine the time, so of two ways to them only the one with less left to grow matters.
    std::unordered_map<Levels, double, LevelsHash> leastLeft{{levelsOf(nodes.front().position), 1}};
    const OrderNode* quickest = nullptr;
    while (!open.empty() && open.top().first < timeToBeat && nodes.size() < mostNodes) {
        progress.check();
        const OrderNode& node = *open.top().second;
        open.pop();
        if (node.position.left > leastLeft[levelsOf(node.position)]) {
            continue;
        }
        if (node.position.arrival() < timeToBeat) {
            timeToBeat = node.position.arrival();
            quickest = &node;
        }
        for (int tier = 0; tier < tierCount; ++tier) {
            BatchModel::Position next = node.position;
            const BatchModel::Batch batch = model.batch(tier, next.tiers[tier].level + 1);
            if (batch.to.level == next.tiers[tier].level || !model.buy(next, batch)) {
                continue;
            }
            const double arrival = growth.arrival(next);
            double& least = leastLeft.try_emplace(levelsOf(next), HUGE_VAL).first->second;
            if (arrival < timeToBeat && next.left < least) {
                least = next.left;
                open.emplace(arrival, &nodes.emplace_back(OrderNode{next, &node, tier}));
            }
        }
    }
    OrderSearch found{open.empty() ? timeToBeat : std::min(timeToBeat, open.top().first), {}};
    for (const OrderNode* node = quickest; node && node->parent; node = node->parent) {
        found.batches.insert(found.batches.begin(), {node->tier, node->position.tiers[node->tier]});
    }
    return found;
}

} // namespace tower::neutral
