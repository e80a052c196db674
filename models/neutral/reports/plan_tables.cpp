#include "models/neutral/reports/plan_tables.h"

#include "models/common/text.h"
#include "models/neutral/prestige/prestige_tables.h"
#include "models/neutral/reports/plan_words.h"

namespace tower::neutral {
namespace {

Label actionLabel(Action action) {
    const std::array labels{Label{NeutralText::tr("Buy"), "buy"}, Label{NeutralText::tr("Prestige"), "prestige"},
                            Label{NeutralText::tr("Respec"), "respec"}};
    return labels.at(static_cast<size_t>(action));
}

QStringList planNotes(const Plan& plan) {
    QStringList notes{NeutralText::tr("Times leave out Expand, whose formula is not in our sources.")};
    if (plan.schedule.count(Action::Prestige) > 0 && plan.prestigeSize.isZero()) {
        notes.prepend(prestigeConditionNote());
    }
    return notes;
}

/// Returns the cost of the steps. It can explain a single purchase by the prices, and others only in words.
Number explainedCost(const Rulebook& book, std::span<const Step> steps, Why why) {
    if (why && steps.size() == 1 && steps.front().action == Action::Buy) {
        const Step& step = steps.front();
        return TierPrices(book, step.points.total())[step.batch.tier].cost(step.from, step.batch.level, why);
    }
    if (why) {
        why->push_back(
            described(NeutralText::tr("Cost in resources"),
                      NeutralText::tr("This is the price of all the levels that you buy here, and of any "
                                      "fee. Every prestige point raises all prices."),
                      {book.rule("neutral.essencer.cost").cite(), book.rule("neutral.prestige.fee").cite()}));
    }
    return costOf(steps);
}

void explainWait(const Rulebook& book, const Plan& plan, const Instruction& instruction, const PlanClock& clock,
                 Why why) {
    const Step& first = instruction.steps.front();
    const Number cost = explainedCost(book, instruction.firstRound(), why);
    const QString title = NeutralText::tr("When");
    if (instruction.action == Action::Prestige && !plan.prestigeSize.isZero()) {
        why->push_back(
            described(title, NeutralText::tr("You wait until the sphere has the size that you entered.")));
    } else if (instruction.seconds() == first.readyAt) {
        why->push_back(
            described(title, NeutralText::tr("You can take this step as soon as those before it are done.")));
    } else if (clock.isRunning() || !plan.start.visitSeconds.isZero()) {
        const NumberFormat format(Notation::Short, QLocale());
        why->push_back(described(
            title,
            NeutralText::tr("After the steps before it you have %1 resources, and this one costs %2. It is due "
                            "when you next look in after your income has made up the difference.")
                .arg(format.amount(first.held), format.price(cost))));
    } else {
        why->push_back(worked(
            NeutralText::tr("Seconds until you can afford this step"), "before + (cost - resources) / income",
            {{"before", first.readyAt}, {"cost", cost}, {"resources", first.held}, {"income", plan.start.income}}));
        why->back().remark =
            NeutralText::tr("You wait until your income has brought in the resources that you lack.");
    }
}

/// The part of a plan that is played with one number of points.
struct Stage {
    Points points;
    bool hasRespec = false;
    std::span<const Step> steps;
    /// These are the highest levels of the stage.
    Levels levels;
    Number start;
    Number end = {};
};

std::vector<Stage> stagesOf(const Plan& plan, const Number& resetSeconds) {
    const std::span<const Step> steps = plan.schedule.steps;
    std::vector<Stage> stages{{plan.start.state.points, false, steps.first(0), plan.start.state.levels, 0}};
    for (size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        Stage& stage = stages.back();
        stage.steps = {stage.steps.data(), stage.steps.size() + 1};
        if (step.action == Action::Prestige) {
            stage.end = step.seconds + resetSeconds;
            stages.push_back({step.points, false, steps.subspan(index + 1, 0), {}, stage.end});
        } else {
            stage.points = step.points;
            stage.levels = step.levels;
            stage.hasRespec |= step.action == Action::Respec;
        }
    }
    stages.back().end = plan.schedule.seconds.value_or(0);
    return stages;
}

} // namespace

Table stepsTable(const RulebookPtr& book, const PlanPtr& plan, const std::vector<Instruction>& instructions,
                 const PlanClock& clock) {
    const NeutralRulesPtr rules = compiled<NeutralRules>(book);
    const auto rows = std::make_shared<const std::vector<Instruction>>(instructions);
    // The instructions point into the plan, so the function that gives them out also holds that.
    const auto at = [rows, plan](int row) -> const Instruction& { return rowOf(*rows, row); };
    Table table{"neutral-schedule", NeutralText::tr("Steps"), static_cast<int>(instructions.size())};
    const auto addChoice = [&](const QString& key, const QString& title, Cell (*cellOf)(const Instruction&)) {
        table.add(key, title, [=](int row, Why why) {
            if (why) {
                why->push_back(planMethod(*book, *plan));
            }
            return cellOf(at(row));
        });
    };
    table.add(
        "seconds", NeutralText::tr("When"),
        [=](int row, Why why) -> Cell {
            if (why) {
                explainWait(*book, *plan, at(row), clock, why);
            }
            return clock.remaining(at(row).seconds());
        },
        Unit::Wait);
    if (clock.isRunning()) {
        table.addPlain("time", NeutralText::tr("Time of day"), instructions,
                       [&](const Instruction& each) { return clock.timeOfDay(each.seconds()); });
    }
    addChoice("step", NeutralText::tr("Step"),
              [](const Instruction& each) -> Cell { return Label{instructionWords(each)}; });
    addChoice("action", NeutralText::tr("Action"),
              [](const Instruction& each) -> Cell { return actionLabel(each.action); });
    addChoice("tier", NeutralText::tr("Tier"), [](const Instruction& each) {
        return each.action == Action::Buy ? Cell(qint64(each.steps.back().batch.tier + 1)) : Missing{};
    });
    addChoice("name", NeutralText::tr("Name"), [](const Instruction& each) {
        const int tier = each.steps.back().batch.tier;
        return each.action == Action::Buy ? Cell(Label{tierName(tier), tierIds().at(tier)}) : Missing{};
    });
    addChoice("level", NeutralText::tr("Up to level"), [](const Instruction& each) {
        return each.action == Action::Buy ? Cell(each.steps.back().batch.level) : Missing{};
    });
    table.add("cost", NeutralText::tr("Cost in resources"),
              [=](int row, Why why) -> Cell { return explainedCost(*book, at(row).steps, why); });
    table.add("rate", NeutralText::tr("Growth a second, after"), [=](int row, Why why) -> Cell {
        const Step& step = at(row).steps.back();
        return why ? rules->totalRate(step.levels, step.points.production, why) : step.rate;
    });
    addSplitColumns(table, [=](int row) { return at(row).steps.back().points; });
    for (const Instruction& instruction : instructions) {
        table.rowIds += QString::number(instruction.before.total()) + instructionWords(instruction);
    }
    table.rowKey = "step";
    table.markPrices({"cost"});
    table.prefer(Better::Lower, {"seconds"});
    table.prefer(Better::Higher, {"rate"});
    const Schedule& schedule = plan->schedule;
    const bool isSize = !plan->prestiges && plan->status != Plan::Status::Finished;
    table.summary = {
        {"seconds", NeutralText::tr("Time to the goal"), cellOr(schedule.seconds, {NeutralText::tr("never")}),
         Unit::Seconds},
        {"least_seconds", NeutralText::tr("No plan is quicker than"), cellOr(schedule.leastSeconds), Unit::Seconds},
        {"reachable", NeutralText::tr("Within reach"), schedule.seconds.has_value()},
        {"size", NeutralText::tr("Target sphere size"), isSize ? Cell(plan->start.size) : Missing{}},
        {"prestiges", NeutralText::tr("Prestiges"), qint64(schedule.count(Action::Prestige))},
        {"respecs", NeutralText::tr("Respecs"), qint64(schedule.count(Action::Respec))}};
    table.verdictKeys = {"reachable", "seconds"};
    table.notes = planNotes(*plan);
    return table;
}

std::vector<Plot> stepsPlots(const NeutralRules& rules, const Plan& plan) {
    const Axis time{NeutralText::tr("Time into the plan"), Scale::Linear, Unit::Seconds};
    Plot rates{time, {}, {{NeutralText::tr("Growth a second"), {}, true}}};
    Plot sizes{time, {}, {{NeutralText::tr("Sphere size"), {}}}};
    const auto add = [&](const Number& seconds, const Number& rate, const Number& sphere) {
        rates.series[0].points.push_back({seconds, rate});
        sizes.series[0].points.push_back({seconds, sphere});
    };
    const NeutralState& state = plan.start.state;
    add(0, rules.totalRate(state.levels, state.points.production), state.sphere);
    for (const Step& step : plan.schedule.steps) {
        add(step.seconds, step.rate, step.sphere);
    }
    if (const std::optional<Number>& seconds = plan.schedule.seconds; seconds && !plan.prestiges) {
        add(*seconds, Number(rates.series[0].points.back().y), plan.start.size);
        sizes.marks.push_back({NeutralText::tr("goal"), seconds, plan.start.size});
    }
    // A linear axis works in doubles, and would flatten all that comes before the last reset.
    for (Plot* plot : {&rates, &sizes}) {
        const bool isHuge = plot->series[0].points.back().y > Number::fromDigits("1", 100);
        plot->y.scale = isHuge || plan.hasResets() ? Scale::Log : Scale::Linear;
    }
    return {rates, sizes};
}

Table roadmapTable(const RulebookPtr& book, const PlanPtr& plan) {
    const SplitFigures figures(book);
    const auto stages = std::make_shared<const std::vector<Stage>>(stagesOf(*plan, figures.rules().resetSeconds));
    // The stages point into the plan, so the function that gives them out also holds that.
    const auto at = [stages, plan](int row) -> const Stage& { return rowOf(*stages, row); };
    Table table{"roadmap", NeutralText::tr("By prestige"), static_cast<int>(stages->size())};
    table.addCounter("points", NeutralText::tr("Points"), plan->start.state.points.total());
    addSplitColumns(table, [=](int row) { return at(row).points; });
    table.add("rate", NeutralText::tr("Growth a second, at best"), [=](int row, Why why) -> Cell {
        return figures.rules().totalRate(at(row).levels, at(row).points.production, why);
    });
    table.add("cost", NeutralText::tr("Resources spent"),
              [=](int row, Why why) -> Cell { return explainedCost(*book, at(row).steps, why); });
    addFactorColumns(table, figures, [=](int row) { return at(row).points; });
    const auto addTime = [&](const QString& key, const QString& title, Number (*timeOf)(const Stage&)) {
        const auto cellOf = [=](int row, Why why) {
            if (why) {
                why->push_back(described(title,
                                         NeutralText::tr("A row lasts until its prestige is done, and the last one "
                                                         "until you reach the goal."),
                                         {planMethod(*book, *plan)}));
            }
            return plan->schedule.seconds ? Cell(timeOf(at(row))) : Missing{};
        };
        table.add(key, title, cellOf, Unit::Seconds);
    };
    addTime("seconds", NeutralText::tr("Time"), [](const Stage& stage) { return stage.end - stage.start; });
    addTime("total_seconds", NeutralText::tr("Time in all"), [](const Stage& stage) { return stage.end; });
    table.addPlain("respec", NeutralText::tr("Respec"), *stages, &Stage::hasRespec);
    table.markPrices({"cost"});
    table.summary = {{"cost", NeutralText::tr("Resources spent in all"), costOf(plan->schedule.steps)},
                     {"seconds", NeutralText::tr("Time in all"), cellOr(plan->schedule.seconds), Unit::Seconds},
                     {"respecs", NeutralText::tr("Respecs"), qint64(plan->schedule.count(Action::Respec))}};
    table.notes = planNotes(*plan);
    return table;
}

} // namespace tower::neutral
