#include "models/neutral/reports/plan_words.h"

#include "models/common/text.h"

namespace tower::neutral {

QString splitWords(Points split) {
    return NeutralText::tr("%1 in Production, %2 in Max level").arg(split.production).arg(split.maxLevel);
}

QString batchWords(const LevelBatch& batch) {
    return NeutralText::tr("%1 to level %2")
        .arg(tierName(batch.tier), NumberFormat(Notation::Full, QLocale()).count(batch.level));
}

QString instructionWords(const Instruction& instruction) {
    const Step& last = instruction.steps.back();
    if (instruction.action == Action::Buy) {
        return batchWords(last.batch);
    }
    if (instruction.action == Action::Respec) {
        return NeutralText::tr("Respec to %1").arg(splitWords(last.points));
    }
    const QString bonus =
        instruction.takesMaxLevel() ? NeutralText::tr("Max level") : NeutralText::tr("Production");
    if (instruction.steps.size() == 1) {
        return NeutralText::tr("Prestige into %1").arg(bonus);
    }
    const QString once = NeutralText::tr("Max everything and prestige into %1").arg(bonus);
    return instruction.rounds() == 1 ? once : NeutralText::tr("%1, %2 times").arg(once).arg(instruction.rounds());
}

QString goalWords(const RulebookPtr& book, const Plan& plan, const NumberFormat& format) {
    if (plan.prestiges) {
        return NeutralText::tr("%n prestige(s)", nullptr, *plan.prestiges);
    }
    return plan.reward ? compiled<SphereRewards>(book)->nameOf(*plan.reward)
                       : NeutralText::tr("sphere size %1").arg(format.amount(plan.start.size));
}

QString nextLevelWords(const RulebookPtr& book, const ScheduleProblem& problem, const NumberFormat& format) {
    const NeutralState& state = problem.state;
    const TierPrices prices(*book, state.points.total());
    const Levels caps = compiled<NeutralRules>(book)->caps(state.points.maxLevel);
    std::optional<std::pair<Number, int>> cheapest;
    for (int tier = 0; tier < tierCount; ++tier) {
        if (const std::pair next(prices[tier].price(state.levels[tier]), tier);
            state.levels[tier] < caps[tier] && (!cheapest || next < *cheapest)) {
            cheapest = next;
        }
    }
    if (!cheapest) {
        return {};
    }
    const auto& [price, tier] = *cheapest;
    const Number lacking = price - problem.resources;
    QString words = NeutralText::tr("The cheapest purchase is %1. Its price in resources is %2.")
                        .arg(batchWords({tier, state.levels[tier] + 1}), format.price(price));
    if (lacking <= 0) {
        return words;
    }
    words += u' ';
    if (problem.income.isZero()) {
        return words + NeutralText::tr("That is %1 more than you have.").arg(format.price(lacking));
    }
    const Number wait = lacking / problem.income;
    if (isBeyondALifetime(wait)) {
        return words + NeutralText::tr("That is out of reach at this income.");
    }
    return words + NeutralText::tr("You can afford it in %1.").arg(format.duration(wait));
}

Derivation planMethod(const Rulebook& book, const Plan& plan) {
    QString words = NeutralText::tr(
        "We searched the purchases, prestiges and respecs that you could make, and kept those that bring the goal "
        "soonest in few steps.");
    if (const Schedule& schedule = plan.schedule; schedule.seconds > Number(0)) {
        const Number perMille =
            std::max(Number(1), ((1 - *schedule.leastSeconds / *schedule.seconds) * 1000).ceil());
        words += u' ' + NeutralText::tr("No plan can save more than %1 of this time, since no sphere grows faster "
                                        "than under the best purchase for all the resources received so far.")
                            .arg(NumberFormat(Notation::Short, QLocale()).percent(perMille / 1000));
    }
    QStringList ids{"neutral.multiplier", "neutral.triangle", "neutral.time_to_size"};
    if (plan.hasResets()) {
        ids = QStringList{"neutral.prestige.condition", "neutral.reset.seconds", "neutral.reset.keeps_resources",
                          "neutral.respec.losses"} +
              ids;
    }
    std::vector<Derivation> rules;
    for (const QString& id : ids) {
        rules.push_back(book.rule(id).cite());
    }
    return described(NeutralText::tr("How the plan is found"), words, std::move(rules));
}

} // namespace tower::neutral
