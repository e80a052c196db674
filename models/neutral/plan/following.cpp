#include "models/neutral/plan/following.h"

#include "models/neutral/neutral_edits.h"
#include "models/neutral/plan/instructions.h"

namespace tower::neutral {
namespace {

NeutralInputs afterReset(const NeutralRules& rules, const Instruction& reset, const NeutralInputs& inputs,
                         const Number& passed) {
    NeutralInputs after = afterWaiting(rules, inputs, std::max(reset.seconds(), passed - rules.resetSeconds));
    after.resources += after.income * rules.resetSeconds - costOf(reset.firstRound());
    return reset.action == Action::Prestige ? afterPrestige(after, reset.takesMaxLevel(), false)
                                            : afterRespec(after, reset.steps.back().points.maxLevel);
}

NeutralInputs afterPurchases(const NeutralRules& rules, const Plan& plan, size_t count, const NeutralInputs& inputs,
                             const Number& passed) {
    const std::span<const Step> bought = std::span(plan.schedule.steps).first(count);
    NeutralInputs after = afterWaiting(rules, inputs, std::max(bought.back().seconds, passed));
    after.resources -= costOf(bought);
    after.state.levels = bought.back().levels;
    // The step just bought stays in the list. An empty list would mean that no plan is being followed, and the
    // final advice to wait would be lost.
    after.pendingBatches.clear();
    if (!plan.hasResets()) {
        for (const Step& step : std::span(plan.schedule.steps).subspan(count - 1)) {
            after.pendingBatches.push_back(step.batch);
        }
    }
    return after;
}

} // namespace

qint64 secondsSince(const NeutralInputs& inputs, qint64 now) {
    return inputs.asOf == 0 ? 0 : std::max<qint64>(0, now - inputs.asOf);
}

NeutralInputs caughtUp(const NeutralRules& rules, const NeutralInputs& inputs, qint64 now) {
    NeutralInputs after = afterWaiting(rules, inputs, secondsSince(inputs, now));
    after.resources = std::max(inputs.resources, roundedDown(after.resources));
    markTyped(after, now);
    return after;
}

NeutralInputs afterNextStep(const NeutralRules& rules, const Plan& plan, const NeutralInputs& inputs, qint64 now) {
    const Number passed = secondsSince(inputs, now);
    const std::vector<Instruction> instructions = instructionsOf(plan);
    const std::span<const Instruction> next = nextInstructions(instructions);
    NeutralInputs after;
    if (next.empty()) {
        after = afterWaiting(rules, inputs, std::max(plan.schedule.seconds.value(), passed));
        after.state.sphere = std::max(after.state.sphere, roundedUp(plan.start.size));
        after.pendingBatches.clear();
    } else if (next.front().action == Action::Buy) {
        after = afterPurchases(rules, plan, next.size(), inputs, passed);
    } else {
        after = afterReset(rules, next.front(), inputs, passed);
    }
    after.resources = roundedDown(std::max(Number(0), after.resources));
    after.asOf = now;
    after.followedSize = plan.reward ? plan.reward->size : 0;
    return after;
}

} // namespace tower::neutral
