#include "models/neutral/reports/neutral_tables.h"

#include "models/common/text.h"
#include "models/neutral/rules/sphere_rewards.h"

#include <algorithm>

namespace tower::neutral {
namespace {

using RewardOfRow = std::function<const SphereReward*(int row)>;

void addSizeAndTime(Table& table, const RulebookPtr& book, const NeutralState& state, const QString& keyPrefix,
                    const QString& sizeTitle, const RewardOfRow& rewardOf) {
    const auto rules = compiled<NeutralRules>(book);
    const auto rewards = compiled<SphereRewards>(book);
    rules->requireValid(state.levels, state.points);
    const Number rate = rules->totalRate(state.levels, state.points.production);
    table.add(keyPrefix + "size", sizeTitle, [=](int row, Why why) {
        const SphereReward* reward = rewardOf(row);
        return reward ? Cell(rewards->sizeOf(*reward, why)) : Cell(Missing{});
    });
    table.add(
        keyPrefix + "seconds", NeutralText::tr("Time to it"),
        [=](int row, Why why) -> Cell {
            const SphereReward* reward = rewardOf(row);
            if (!reward || reward->size <= state.largestSphere()) {
                return reward ? Missing{NeutralText::tr("earned")} : Missing{};
            }
            return cellOr(rewards->timeTo(rewards->sizeOf(*reward, why), state.sphere, rate, why),
                          {NeutralText::tr("never")});
        },
        Unit::Seconds);
    table.markPersonal({keyPrefix + "seconds"});
    table.prefer(Better::Lower, {keyPrefix + "seconds"});
    table.notes = {NeutralText::tr(
        "Times are at your present growth and leave out Expand, whose formula is not in our sources.")};
}

} // namespace

void addTierColumns(Table& table) {
    table.rowKey = "name";
    table.addCounter("tier", NeutralText::tr("Tier"), 1);
    table.add("name", NeutralText::tr("Name"),
              [](int tier, Why) -> Cell { return Label{tierName(tier), tierIds().at(tier)}; });
}

Table tiersTable(const RulebookPtr& book, const Levels& levels, Points points) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    rules->requireValid(levels, points);
    const auto prices = std::make_shared<const TierPrices>(*book, points.total());
    const Levels caps = rules->caps(points.maxLevel);
    const Number total = rules->totalRate(levels, points.production);
    const auto rateOf = [=](int tier, Why why) {
        return rules->tierRate(tier, levels[tier], points.production, why);
    };
    const auto stepOf = [=](int tier) {
        const auto step = rules->steps.nextAfter(levels[tier]);
        return step && *step <= caps[tier] ? step : std::nullopt;
    };

    Table table{"neutral", NeutralText::tr("Tiers"), tierCount};
    addTierColumns(table);
    table.add("level", NeutralText::tr("Level"), [=](int tier, Why) -> Cell { return levels[tier]; });
    table.add("cap", NeutralText::tr("Cap"),
              [=](int tier, Why why) -> Cell { return rules->cap(tier, points.maxLevel, why); });
    table.add(
        "multiplier", NeutralText::tr("Multiplier"),
        [=](int tier, Why why) -> Cell { return rules->multiplier({levels[tier]}, why); }, Unit::Factor);
    table.add("rate", NeutralText::tr("Growth a second"), rateOf);
    table.add(
        "share", NeutralText::tr("Share"),
        [=](int tier, Why why) -> Cell {
            const Number rate = rateOf(tier, why);
            if (why && !total.isZero()) {
                why->push_back(worked(NeutralText::tr("Share of the total"), "rate / total",
                                      {{"rate", rate}, {"total", total}}));
                why->back().remark = NeutralText::tr("This much of your sphere's growth comes from this tier.");
            }
            return total.isZero() ? Cell(Missing{}) : Cell(rate / total);
        },
        Unit::Share);
    table.add("next_cost", NeutralText::tr("Resources for next level"), [=](int tier, Why why) -> Cell {
        return levels[tier] < caps[tier] ? Cell((*prices)[tier].price(levels[tier], why))
                                         : Missing{NeutralText::tr("at cap")};
    });
    table.add("next_step", NeutralText::tr("Multiplier rises at"), [=](int tier, Why why) {
        if (why && stepOf(tier)) {
            rules->multiplier({*stepOf(tier)}, why);
        }
        return cellOr(stepOf(tier));
    });
    table.add("step_cost", NeutralText::tr("Resources to get there"), [=](int tier, Why why) -> Cell {
        return stepOf(tier) ? Cell((*prices)[tier].cost(levels[tier], *stepOf(tier), why)) : Missing{};
    });
    table.markPrices({"next_cost", "step_cost"});
    table.prefer(Better::Higher, {"rate", "multiplier"});
    table.summary.push_back({"rate", NeutralText::tr("Total growth a second"), total});
    return table;
}

Table multipliersTable(const RulebookPtr& book, int maxLevel) {
    constexpr qint64 tailRows = 100;
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const Levels caps = rules->caps(maxLevel);
    const qint64 highest = *std::max_element(caps.values.begin(), caps.values.end());
    const qint64 tailStart = rules->steps.listed().back().start;
    std::vector<qint64> starts;
    bool thinned = false;
    for (std::optional<qint64> start = 0; start && *start <= highest;) {
        starts.push_back(*start);
        const auto next = rules->steps.nextAfter(*start);
        start = *start < tailStart ? next : rules->steps.nextAfter(*start + highest / tailRows);
        thinned = thinned || start != next;
    }
    Table table{"multipliers", NeutralText::tr("Multipliers"), static_cast<int>(starts.size())};
    table.add("level", NeutralText::tr("From level"), [=](int row, Why) -> Cell { return rowOf(starts, row); });
    table.add(
        "multiplier", NeutralText::tr("Multiplier"),
        [=](int row, Why why) -> Cell { return rules->multiplier({rowOf(starts, row)}, why); }, Unit::Factor);
    if (thinned) {
        table.notes += NeutralText::tr("At high levels the multiplier rises more often than is listed here.");
    }
    return table;
}

Table rewardsTable(const RulebookPtr& book, const NeutralState& state) {
    const auto rewards = compiled<SphereRewards>(book);
    Table table{"neutral-rewards", NeutralText::tr("Rewards"), static_cast<int>(rewards->bySize().size())};
    table.rowKey = "reward";
    table.addCounter("rank", NeutralText::tr("Reward number"), 1);
    table.add("reward", NeutralText::tr("Reward"), [=](int row, Why why) -> Cell {
        rewards->sizeOf(rowOf(rewards->bySize(), row), why);
        return Label{rewards->nameOf(rowOf(rewards->bySize(), row))};
    });
    addSizeAndTime(table, book, state, {}, NeutralText::tr("Sphere size"),
                   [=](int row) { return &rowOf(rewards->bySize(), row); });
    table.markedRow = rewards->nextAfter(state.largestSphere());
    return table;
}

Table laddersTable(const RulebookPtr& book, const NeutralState& state) {
    using Kind = SphereReward::Kind;
    const auto rewards = compiled<SphereRewards>(book);
    const auto rungOf = [=](Kind kind) {
        return [=](int row) {
            return row < std::ssize(rewards->ofKind(kind)) ? &rowOf(rewards->ofKind(kind), row) : nullptr;
        };
    };
    const size_t rungs = std::max(rewards->ofKind(Kind::Damage).size(), rewards->ofKind(Kind::Resistance).size());
    Table table{"neutral-ladders", NeutralText::tr("Bonuses"), static_cast<int>(rungs)};
    table.addCounter("rung", NeutralText::tr("Bonus number"), 1);
    addSizeAndTime(table, book, state, "damage_", NeutralText::tr("Sphere size, damage"), rungOf(Kind::Damage));
    addSizeAndTime(table, book, state, "resistance_", NeutralText::tr("Sphere size, resistance"),
                   rungOf(Kind::Resistance));
    return table;
}

} // namespace tower::neutral
