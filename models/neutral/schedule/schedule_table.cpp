#include "models/neutral/schedule/schedule_table.h"

#include "models/common/text.h"

namespace tower::neutral {

QString batchWords(const LevelBatch& batch) {
    return NeutralText::tr("%1 to level %2")
        .arg(tierName(batch.tier), NumberFormat(Notation::Full, QLocale()).count(batch.level));
}
namespace {

QString proofWords(const Schedule& schedule, const NumberFormat& format) {
    if (!schedule.seconds || schedule.seconds->isZero()) {
        return {};
    }
    const Number perMille = std::max(Number(1), ((1 - *schedule.leastSeconds / *schedule.seconds) * 1000).ceil());
    return NeutralText::tr("No order of purchases can save more than %1 of this time.")
        .arg(format.percent(perMille / 1000));
}

} // namespace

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

Derivation scheduleDerivation(const Rulebook& book, const Schedule& schedule) {
    return described(
        NeutralText::tr("Why this order"),
        NeutralText::tr(
            "A purchase cannot be undone, and what it costs is missing for the next multiplier step. We "
            "searched for the order that grows the sphere to your goal soonest, in few steps.") +
            u' ' + proofWords(schedule, NumberFormat(Notation::Short, QLocale())) + u' ' +
            NeutralText::tr(
                "That is proven: at no moment can a sphere grow faster than under the best purchase for all "
                "the resources received by then."),
        {book.rule("neutral.multiplier").cite(), book.rule("neutral.triangle").cite(),
         book.rule("neutral.time_to_size").cite()});
}

Table scheduleTable(const RulebookPtr& book, const ScheduleProblem& problem, const Schedule& planned) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const auto schedule = std::make_shared<const Schedule>(planned);
    const auto levelsAfter = [schedule, start = problem.state.levels](int last) {
        Levels levels = start;
        for (int row = 0; row <= last; ++row) {
            levels[rowOf(schedule->steps, row).batch.tier] = rowOf(schedule->steps, row).batch.level;
        }
        return levels;
    };
    const auto ordered = [=](Cell cell, Why why) {
        if (why) {
            why->push_back(scheduleDerivation(*book, *schedule));
        }
        return cell;
    };
    const Points points = problem.state.points;
    Table table{"neutral-schedule", NeutralText::tr("Schedule"), static_cast<int>(planned.steps.size())};
    table.add(
        "seconds", NeutralText::tr("When"),
        [=](int row, Why why) -> Cell {
            if (why) {
                const Number spent =
                    TierPrices(*book, points.total()).cost(problem.state.levels, levelsAfter(row), why);
                why->push_back(
                    spent <= problem.resources
                        ? described(NeutralText::tr("When"),
                                    NeutralText::tr("Your resources cover this step and those before it."))
                        : worked(NeutralText::tr("Seconds until you can afford this step and those before it"),
                                 "(cost - resources) / income",
                                 {{"cost", spent}, {"resources", problem.resources}, {"income", problem.income}}));
                if (spent > problem.resources) {
                    why->back().remark =
                        NeutralText::tr("You wait until your income has brought in the resources that you lack.");
                }
            }
            return rowOf(schedule->steps, row).seconds;
        },
        Unit::Wait);
    table.add("tier", NeutralText::tr("Tier"),
              [=](int row, Why why) { return ordered(qint64(rowOf(schedule->steps, row).batch.tier + 1), why); });
    table.add("name", NeutralText::tr("Buy"), [=](int row, Why why) {
        const int tier = rowOf(schedule->steps, row).batch.tier;
        return ordered(Label{tierName(tier), tierIds().at(tier)}, why);
    });
    table.add("level", NeutralText::tr("Up to level"),
              [=](int row, Why why) { return ordered(rowOf(schedule->steps, row).batch.level, why); });
    table.add("cost", NeutralText::tr("Cost in resources"), [=](int row, Why why) -> Cell {
        const ScheduleStep& step = rowOf(schedule->steps, row);
        return why ? TierPrices(*book, points.total())[step.batch.tier].cost(step.from, step.batch.level, why)
                   : step.cost;
    });
    table.add("rate", NeutralText::tr("Growth a second, after"), [=](int row, Why why) -> Cell {
        return why ? rules->totalRate(levelsAfter(row), points.production, why) : rowOf(schedule->steps, row).rate;
    });
    for (const ScheduleStep& step : planned.steps) {
        table.rowIds += QString("%1 %2").arg(step.batch.tier).arg(step.batch.level);
    }
    table.rowKey = "name";
    table.markPrices({"cost"});
    table.prefer(Better::Lower, {"seconds"});
    table.prefer(Better::Higher, {"rate"});
    table.summary = {{"seconds", NeutralText::tr("Time to the size"),
                      cellOr(planned.seconds, {NeutralText::tr("never")}), Unit::Seconds},
                     {"least_seconds", NeutralText::tr("No schedule is quicker than"), cellOr(planned.leastSeconds),
                      Unit::Seconds},
                     {"reachable", NeutralText::tr("Within reach"), planned.seconds.has_value()}};
    table.verdictKeys = {"reachable", "seconds"};
    table.notes += NeutralText::tr("Times leave out Expand, whose formula is not in our sources.");
    return table;
}

std::vector<Plot> schedulePlots(const NeutralRules& rules, const ScheduleProblem& problem,
                                const Schedule& schedule) {
    const Axis time{NeutralText::tr("Time from now"), Scale::Linear, Unit::Seconds};
    Plot rates{time, {}, {{NeutralText::tr("Growth a second"), {}, true}}};
    Plot sizes{time, {}, {{NeutralText::tr("Sphere size"), {}}}};
    const auto add = [&](const Number& seconds, const Number& rate, const Number& sphere) {
        rates.series[0].points.push_back({seconds, rate});
        sizes.series[0].points.push_back({seconds, sphere});
    };
    add(0, rules.totalRate(problem.state.levels, problem.state.points.production), problem.state.sphere);
    for (const ScheduleStep& step : schedule.steps) {
        add(step.seconds, step.rate, step.sphere);
    }
    if (schedule.seconds) {
        add(*schedule.seconds, Number(rates.series[0].points.back().y), problem.size);
        sizes.marks.push_back({NeutralText::tr("goal"), schedule.seconds, problem.size});
    }
    // A linear axis works in doubles, so very large figures need a logarithmic one.
    for (Plot* plot : {&rates, &sizes}) {
        plot->y.scale = plot->series[0].points.back().y > Number::fromDigits("1", 100) ? Scale::Log : Scale::Linear;
    }
    return {rates, sizes};
}

} // namespace tower::neutral
