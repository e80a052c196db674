#include "models/neutral/plan/plan.h"

#include "models/neutral/plan/plan_search.h"

namespace tower::neutral {
namespace {

struct RecentPlans {
    explicit RecentPlans(const Rulebook& /*book*/) {}

    mutable std::mutex mutex;
    mutable std::deque<std::pair<NeutralInputs, PlanPtr>> plans;
};

/// Leaves only what a plan depends on.
NeutralInputs essenceOf(const NeutralInputs& inputs) {
    return {.state = inputs.state,
            .resources = inputs.resources,
            .income = inputs.income,
            .goal = inputs.goal,
            .resets = inputs.resets,
            .visitHours = inputs.visitHours,
            .pendingBatches = inputs.pendingBatches,
            .followedSize = inputs.followedSize};
}

class GoalPlanner {
public:
    GoalPlanner(const RulebookPtr& book, const NeutralInputs& inputs, const Progress& progress)
        : m_inputs(inputs), m_rules(compiled<NeutralRules>(book)), m_rewards(compiled<SphereRewards>(book)),
          m_plan{.start = {inputs.state, inputs.resources, inputs.income, 0, inputs.visitHours * secondsPerHour},
                 .prestigeSize = inputs.resets.prestigeSize},
          m_search(book, m_plan.start, inputs.resets, progress) {}

    Plan plan() {
        const Goal& goal = m_inputs.goal;
        if (goal.kind == Goal::Kind::Prestiges) {
            planToPrestiges(goal.prestiges);
        } else if (goal.kind == Goal::Kind::Size) {
            planToSize(goal.size, m_inputs.state.sphere);
        } else if (goal.kind == Goal::Kind::Reward) {
            planToReward(goal.size);
        } else {
            planToOurChoice();
        }
        if (m_plan.status != Plan::Status::Underway) {
            m_plan.schedule = {{}, 0, 0};
        } else if (!m_plan.prestiges) {
            keepPendingBatches();
        }
        return m_plan;
    }

private:
    void planToPrestiges(int points) {
        m_plan.prestiges = points;
        if (points <= m_inputs.state.points.total()) {
            m_plan.status = Plan::Status::Reached;
        } else {
            m_plan.schedule = m_search.toPrestiges(points);
        }
    }

    void planToSize(const Number& size, const Number& had) {
        m_plan.start.size = size;
        if (size <= had) {
            m_plan.status = Plan::Status::Reached;
        } else {
            m_plan.schedule = m_search.toSize(size);
        }
    }

    const SphereReward& rewardFrom(const Number& size) const {
        return m_rewards->bySize().at(static_cast<size_t>(m_rewards->indexFrom(size)));
    }

    void planToReward(const Number& size) {
        m_plan.reward = rewardFrom(size);
        planToSize(m_plan.reward->size, m_inputs.state.largestSphere());
    }

    void planToOurChoice() {
        std::vector<Number> unearned;
        for (const SphereReward& reward : m_rewards->bySize()) {
            if (reward.size > m_inputs.state.largestSphere()) {
                unearned.push_back(reward.size);
            }
        }
        if (unearned.empty()) {
            m_plan.status = Plan::Status::Finished;
            return;
        }
        if (m_inputs.goal.kind == Goal::Kind::NextReward) {
            planToReward(unearned.front());
            return;
        }
        if (m_inputs.followedSize > m_inputs.state.largestSphere()) {
            planToReward(m_inputs.followedSize);
        } else if (auto furthest = m_search.furthestWithin(unearned, m_inputs.goal.hours * secondsPerHour)) {
            m_plan.reward = rewardFrom(furthest->size);
            m_plan.start.size = furthest->size;
            m_plan.isFurthest = true;
            m_plan.schedule = std::move(furthest->schedule);
        } else {
            planToReward(unearned.front());
        }
    }

    /// Two searches seldom find the same purchases, and advice that changes after every step cannot be followed. So
    /// the plan that the player is following stays, unless it is clearly slower than the fresh one.
    void keepPendingBatches() {
        constexpr int mostPercent = 103;
        const LevelBatches& pending = m_inputs.pendingBatches;
        const Levels caps = m_rules->caps(m_inputs.state.points.maxLevel);
        Schedule& fresh = m_plan.schedule;
        if (pending.empty() || !fresh.seconds ||
            std::ranges::any_of(pending, [&](const LevelBatch& batch) { return batch.level > caps[batch.tier]; })) {
            return;
        }
        Schedule kept = m_search.replay(m_plan.start.size, pending);
        if (kept.seconds && *kept.seconds * 100 <= *fresh.seconds * mostPercent) {
            kept.leastSeconds = fresh.leastSeconds;
            fresh = std::move(kept);
        }
    }

    const NeutralInputs& m_inputs;
    NeutralRulesPtr m_rules;
    std::shared_ptr<const SphereRewards> m_rewards;
    Plan m_plan;
    PlanSearch m_search;
};

} // namespace

PlanPtr planFor(const RulebookPtr& book, const NeutralInputs& inputs, Progress& progress) {
    // One page asks for up to four plans, and Compare for as many again.
    constexpr size_t mostKept = 12;
    const NeutralInputs essence = essenceOf(inputs);
    const auto recent = compiled<RecentPlans>(book);
    {
        const std::scoped_lock lock(recent->mutex);
        for (const auto& [known, plan] : recent->plans) {
            if (known == essence) {
                return plan;
            }
        }
    }
    auto plan = std::make_shared<const Plan>(GoalPlanner(book, essence, progress).plan());
    const std::scoped_lock lock(recent->mutex);
    recent->plans.emplace_front(essence, plan);
    recent->plans.resize(std::min(recent->plans.size(), mostKept));
    return plan;
}

NeutralInputs aimedAt(const Plan& plan, NeutralInputs inputs) {
    if (!plan.prestiges) {
        inputs.goal.kind = Goal::Kind::Size;
        inputs.goal.size = plan.start.size;
    }
    inputs.pendingBatches.clear();
    return inputs;
}

} // namespace tower::neutral
