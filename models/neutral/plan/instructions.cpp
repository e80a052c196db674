#include "models/neutral/plan/instructions.h"

#include <utility>

namespace tower::neutral {

std::span<const Step> Instruction::firstRound() const {
    return {steps.begin(), std::ranges::find(steps, action, &Step::action) + 1};
}

std::vector<Instruction> singleStepsOf(const Plan& plan) {
    std::vector<Instruction> instructions;
    instructions.reserve(plan.schedule.steps.size());
    Points points = plan.start.state.points;
    for (const Step& step : plan.schedule.steps) {
        instructions.push_back({step.action, {&step, 1}, std::exchange(points, step.points)});
    }
    return instructions;
}

std::vector<Instruction> instructionsOf(const Plan& plan) {
    std::vector<Instruction> joined;
    for (Instruction next : singleStepsOf(plan)) {
        const auto absorbLast = [&] {
            next.steps = {joined.back().steps.begin(), next.steps.end()};
            next.before = joined.back().before;
            joined.pop_back();
        };
        if (next.action == Action::Prestige && plan.prestigeSize.isZero()) {
            while (!joined.empty() && joined.back().action == Action::Buy) {
                absorbLast();
            }
            if (!joined.empty() && joined.back().action == Action::Prestige &&
                joined.back().takesMaxLevel() == next.takesMaxLevel()) {
                absorbLast();
            }
        }
        joined.push_back(next);
    }
    return joined;
}

std::span<const Instruction> nextInstructions(const std::vector<Instruction>& instructions) {
    if (instructions.empty() || instructions.front().action != Action::Buy) {
        return std::span(instructions).first(std::min<size_t>(1, instructions.size()));
    }
    return {instructions.begin(), std::ranges::find_if(instructions, [&](const Instruction& each) {
                return each.action != Action::Buy || each.seconds() > instructions.front().seconds();
            })};
}

Number costOf(std::span<const Step> steps) {
    Number sum;
    for (const Step& step : steps) {
        sum += step.cost;
    }
    return sum;
}

std::optional<Due> nextDueAfter(const Plan& plan, const Number& seconds) {
    for (const Instruction& instruction : instructionsOf(plan)) {
        for (const Step& step : instruction.steps) {
            if (step.action == instruction.action && step.seconds > seconds) {
                return Due{step.seconds, instruction};
            }
        }
    }
    return plan.schedule.seconds > seconds ? std::optional(Due{*plan.schedule.seconds}) : std::nullopt;
}

} // namespace tower::neutral
