#include "models/neutral/prestige/budget_splits.h"

#include "models/common/text.h"
#include "models/neutral/prestige/prestige_tables.h"
#include "models/neutral/purchase/purchase_tables.h"

namespace tower::neutral {
namespace {

struct RespecOption {
    Points points;
    Levels start;
    Purchase purchase;
    /// This is the cost from `start` to all caps, the purchase included.
    Number costToPrestige;
};

bool fitsWithin(const Levels& levels, const Levels& caps) {
    return std::equal(levels.values.begin(), levels.values.end(), caps.values.begin(), std::less_equal());
}

Cell ratioOf(const Number& value, const Number& base) {
    if (!base.isZero()) {
        return value / base;
    }
    return value.isZero() ? Cell(Number(1)) : Cell(Missing{});
}

Number purchaseCost(const RulebookPtr& book, const Levels& start, const Levels& end, Points points,
                    const Number& known, Why why) {
    return why ? TierPrices(*book, points.total()).cost(start, end, why) : known;
}

} // namespace

std::vector<Purchase> purchasesBySplit(const PurchasePlanner& planner, int points, const Number& budget,
                                       Progress& progress) {
    std::vector<Purchase> purchases(static_cast<size_t>(points) + 1);
    for (int maxLevel = points; maxLevel >= 0; --maxLevel) {
        progress.reach(double(points - maxLevel) / (points + 1));
        const Points split{points - maxLevel, maxLevel};
        const auto index = static_cast<size_t>(maxLevel);
        const Levels& caps = planner.caps(maxLevel);
        // The best purchase under higher caps is the best under lower ones too, if it keeps them.
        if (maxLevel < points && fitsWithin(purchases[index + 1].levels, caps) &&
            fitsWithin(caps, planner.caps(maxLevel + 1))) {
            purchases[index] = purchases[index + 1];
            purchases[index].rate = planner.rules().totalRate(purchases[index].levels, split.production);
        } else {
            purchases[index] = planner.forBudget({}, split, budget);
        }
    }
    return purchases;
}

Points fastestSplit(const std::vector<Purchase>& bySplit) {
    const Number tolerance = Number::fromDigits("1000001", -6);
    size_t best = 0;
    for (size_t maxLevel = 1; maxLevel < bySplit.size(); ++maxLevel) {
        best = bySplit[maxLevel].rate > bySplit[best].rate * tolerance ? maxLevel : best;
    }
    return {static_cast<int>(bySplit.size() - 1 - best), static_cast<int>(best)};
}

Table budgetSplitsTable(const RulebookPtr& book, const std::vector<Purchase>& bySplit) {
    const SplitFigures figures(book);
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const auto purchases = std::make_shared<const std::vector<Purchase>>(bySplit);
    const int points = static_cast<int>(purchases->size()) - 1;
    const auto splitOf = [points](int row) { return Points{points - row, row}; };
    Table table{"prestige-budget", NeutralText::tr("Splits"), points + 1};
    addSplitColumns(table, splitOf);
    table.add("rate", NeutralText::tr("Growth a second"), [=](int row, Why why) -> Cell {
        return purchaseRate(*rules, rowOf(*purchases, row), splitOf(row), why);
    });
    table.add("cost", NeutralText::tr("Resources spent"), [=](int row, Why why) -> Cell {
        return purchaseCost(book, {}, rowOf(*purchases, row).levels, splitOf(row), rowOf(*purchases, row).cost,
                            why);
    });
    table.add(
        "rate_factor", NeutralText::tr("Growth vs. all Production"),
        [=](int row, Why why) {
            const Number rate = purchaseRate(*rules, rowOf(*purchases, row), splitOf(row), why);
            if (why && !purchases->front().rate.isZero()) {
                why->push_back(worked(NeutralText::tr("Growth vs. all Production"), "this_split / all_x2",
                                      {{"this_split", rate}, {"all_x2", purchases->front().rate}}));
                why->back().remark =
                    NeutralText::tr("This split is compared with putting every point in Production.");
            }
            return ratioOf(rate, purchases->front().rate);
        },
        Unit::Factor);
    table.add("cost_to_prestige", NeutralText::tr("Resources to max out"),
              [=](int row, Why why) -> Cell { return figures.cost(splitOf(row), why); });
    table.add(
        "cost_factor", NeutralText::tr("Cost vs. all Production"),
        [=](int row, Why why) { return figures.costFactor(splitOf(row), why); }, Unit::Factor);
    table.add("levels", NeutralText::tr("Levels"), [=](int row, Why why) -> Cell {
        if (why) {
            why->push_back(purchaseDerivation(*book, rowOf(*purchases, row), true));
        }
        return levelsLabel(rowOf(*purchases, row).levels);
    });
    table.markPrices({"cost_to_prestige"});
    table.prefer(Better::Higher, {"rate"});
    markAndSummarise(table, figures, fastestSplit(*purchases));
    table.notes += prestigeConditionNote();
    return table;
}

Table respecTable(const RulebookPtr& book, const Plan& plan, Progress& progress) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const NeutralState& state = plan.start.state;
    const Number& budget = plan.start.resources;
    const PurchasePlanner planner(book, state.points.total(), progress);
    const auto optionOf = [&](Points split, const Levels& start) {
        return RespecOption{split, start, planner.forBudget(start, split, budget),
                            planner.prices().cost(start, planner.caps(split.maxLevel))};
    };
    const std::vector<Step>& steps = plan.schedule.steps;
    const auto reset = std::ranges::find_if(steps, [](const Step& step) { return step.action != Action::Buy; });
    const bool respecs = reset != steps.end() && reset->action == Action::Respec;
    const RespecOption keep = optionOf(state.points, state.levels);
    const RespecOption respec = optionOf(
        respecs ? reset->points : fastestSplit(purchasesBySplit(planner, state.points.total(), budget, progress)),
        {});
    const std::array options{keep, respec};
    const std::array labels{Label{NeutralText::tr("Keep"), "keep"}, Label{NeutralText::tr("Respec"), "respec"}};
    Table table{"respec", NeutralText::tr("Keep or respec"), 2};
    table.add("choice", NeutralText::tr("Choice"), [=](int row, Why) -> Cell { return rowOf(labels, row); });
    addSplitColumns(table, [=](int row) { return rowOf(options, row).points; });
    table.add("rate", NeutralText::tr("Growth a second"), [=](int row, Why why) -> Cell {
        if (why && row == 1) {
            why->push_back(book->rule("neutral.respec.keeps_points").cite());
            why->push_back(book->rule("neutral.respec.losses").cite());
        }
        return purchaseRate(*rules, rowOf(options, row).purchase, rowOf(options, row).points, why);
    });
    table.add("cost_to_prestige", NeutralText::tr("Resources to prestige"), [=](int row, Why why) -> Cell {
        const RespecOption& option = rowOf(options, row);
        return purchaseCost(book, option.start, rules->caps(option.points.maxLevel), option.points,
                            option.costToPrestige, why);
    });
    table.add("levels", NeutralText::tr("Levels"),
              [=](int row, Why) -> Cell { return levelsLabel(rowOf(options, row).purchase.levels); });
    table.markPrices({"cost_to_prestige"});
    table.prefer(Better::Higher, {"rate"});
    table.markedRow = respecs ? 1 : 0;
    table.summary = {
        {"choice", NeutralText::tr("Choice"), rowOf(labels, *table.markedRow)},
        {"gain", NeutralText::tr("Growth after a respec, compared with keeping your levels"),
         ratioOf(respec.purchase.rate, keep.purchase.rate), Unit::Factor},
        {"cost_factor", NeutralText::tr("Cost to prestige after a respec, compared with keeping your levels"),
         ratioOf(respec.costToPrestige, keep.costToPrestige), Unit::Factor},
    };
    table.verdictKeys = {"choice"};
    table.notes +=
        NeutralText::tr("\"Resources to prestige\" is what it costs from now to raise every tier to its cap, "
                        "your budget included.");
    table.notes += prestigeConditionNote();
    return table;
}

} // namespace tower::neutral
