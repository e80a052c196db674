#include "models/neutral/reports/neutral_report.h"

#include "models/common/text.h"
#include "models/neutral/rules/sphere_rewards.h"

namespace tower::neutral {
namespace {

/// Returns the row with the least or the greatest figure in a column.
std::optional<int> extremeRow(const Column& column, bool greatest) {
    std::optional<int> best;
    for (int row = 0; row < std::ssize(column.cells); ++row) {
        const auto value = numberIn(column.at(row));
        if (value &&
            (!best || (greatest ? value > numberIn(column.at(*best)) : value < numberIn(column.at(*best))))) {
            best = row;
        }
    }
    return best;
}

Answer rateAnswer(const NeutralRulesPtr& rules, const NeutralState& state, const Table& tiers, const Number& rate,
                  const NumberFormat& format) {
    const Column& shares = tiers.column("share");
    const auto leader = extremeRow(shares, true);
    return {NeutralText::tr("The sphere grows by"), NeutralText::tr("%1 a second").arg(format.amount(rate)),
            leader ? NeutralText::tr("%1 gives %2 of that.")
                         .arg(tierName(*leader), shownText(shares.at(*leader), Unit::Share, format))
                   : NeutralText::tr("Buy a level to start it."),
            [=](Why why) { rules->totalRate(state.levels, state.points.production, why); }};
}

Answer rewardAnswer(const RulebookPtr& book, const NeutralState& state, const Number& rate,
                    const NumberFormat& format) {
    const Number sphere = state.sphere;
    const QString question = NeutralText::tr("Next reward, if you buy nothing");
    const auto rewards = compiled<SphereRewards>(book);
    const auto next = rewards->nextAfter(state.largestSphere());
    if (!next) {
        return {question,
                NeutralText::tr("All earned"),
                NeutralText::tr("The damage and resistance bonuses are both at their maximum."),
                {},
                "no reward"};
    }
    const SphereReward reward = rowOf(rewards->bySize(), *next);
    const auto time = rewards->timeTo(reward.size, sphere, rate);
    return {question,
            time ? format.duration(*time) : NeutralText::tr("Never"),
            NeutralText::tr("%1, at sphere size %2. The time leaves out Expand.")
                .arg(rewards->nameOf(reward), format.amount(reward.size)),
            [=](Why why) { rewards->timeTo(rewards->sizeOf(reward, why), sphere, rate, why); },
            QString("reward %1").arg(*next),
            time ? std::optional(-*time) : std::nullopt};
}

Answer stepAnswer(const Table& tiers, const NumberFormat& format) {
    const Column& costs = tiers.column("step_cost");
    const auto tier = extremeRow(costs, false);
    if (!tier) {
        return {NeutralText::tr("Cheapest multiplier step"), NeutralText::tr("None left"),
                NeutralText::tr("No tier's multiplier rises again before its level cap.")};
    }
    return {NeutralText::tr("Cheapest multiplier step"),
            NeutralText::tr("%1 resources").arg(tiers.shown("step_cost", *tier, format)),
            NeutralText::tr("%1 to level %2.").arg(tierName(*tier), tiers.shown("next_step", *tier, format)) +
                u' ' + NeutralText::tr("The Now page says what to buy."),
            tiers.reasonsFor("step_cost", *tier)};
}

Plot multiplierPlot(const NeutralRules& rules, const NeutralState& state, const Table& multipliers) {
    Plot plot = plotColumns(multipliers, "level", {"multiplier"}, {{}, Scale::Log, Unit::Factor}, true);
    plot.x = {NeutralText::tr("Level of a tier"), Scale::Log};
    // A log axis has no level 0.
    std::vector<PlotPoint>& points = plot.series[0].points;
    points[0].x = 1;
    for (int tier = 0; tier < tierCount; ++tier) {
        plot.marks.push_back(
            personal({tierName(tier), state.levels[tier], rules.multiplier({state.levels[tier]})}));
    }
    return plot;
}

Section sizesSection(Table table, const QString& xKey, const QStringList& sizeKeys, const Number& sphere) {
    Plot plot = plotColumns(table, xKey, sizeKeys, {{}, Scale::Log});
    plot.marks.push_back(personal({NeutralText::tr("your largest sphere"), std::nullopt, sphere}));
    int next = 0;
    while (next + 1 < table.rowCount && numberIn(table.column(sizeKeys[0]).at(next)) <= sphere) {
        ++next;
    }
    return {std::move(table), {std::move(plot)}, xKey, next, sizeKeys[0]};
}

} // namespace

Report neutralReport(const RulebookPtr& book, const NeutralState& state, const NumberFormat& format) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    Table tiers = tiersTable(book, state.levels, state.points);
    Table multipliers = multipliersTable(book, state.points.maxLevel);
    const Number rate = rules->totalRate(state.levels, state.points.production);
    const Plot curve = multiplierPlot(*rules, state, multipliers);

    Report report;
    report.answers = {rateAnswer(rules, state, tiers, rate, format).as("rate", rate),
                      rewardAnswer(book, state, rate, format), stepAnswer(tiers, format).as("step")};

    report.sections.push_back({std::move(tiers), {curve}, "level", 0, "rate"});
    report.sections.push_back({std::move(multipliers), {curve}, "level", 0, "multiplier"});
    report.sections.push_back(sizesSection(rewardsTable(book, state), "rank", {"size"}, state.largestSphere()));
    report.sections.push_back(
        sizesSection(laddersTable(book, state), "rung", {"damage_size", "resistance_size"}, state.largestSphere()));
    return report;
}

} // namespace tower::neutral
