#include "app/commands/shared_flags.h"
#include "models/common/text.h"
#include "models/neutral/prestige/budget_splits.h"
#include "models/neutral/prestige/prestige_tables.h"
#include "models/neutral/purchase/purchase_tables.h"
#include "models/neutral/reports/neutral_report.h"
#include "models/neutral/reports/neutral_tables.h"
#include "models/neutral/reports/plan_answers.h"
#include "models/neutral/reports/plan_tables.h"
#include "models/neutral/reports/purchase_report.h"
#include "models/neutral/reports/splits_report.h"
#include "models/profile/starting_points.h"

#include <limits>

namespace tower {
namespace {

QList<Flag> stateFlags() {
    return {{"levels", "N,N,N,N,N,N", CommandText::tr("The levels that you own, Essencer first. 0 by default.")},
            {"production", "N", CommandText::tr("Prestige points in ×2 production.")},
            {"max-level", "N", CommandText::tr("Prestige points in +5% max level.")},
            profileFlag()};
}

Flag bestSphereFlag() {
    return {"best-sphere", "AMOUNT", CommandText::tr("The largest size that the sphere had before a reset.")};
}

Flag sphereFlag() {
    return {"sphere", "AMOUNT", CommandText::tr("The sphere's size now. 0 by default.")};
}

neutral::Levels readLevels(const QString& text) {
    const QStringList items = listItems(text);
    if (items.size() != neutral::tierCount) {
        throw InputError(Cause::Syntax,
                         CommandText::tr("Six levels are needed, not %1. In a list a comma only separates, so "
                                         "write 1500 for 1,500.")
                             .arg(items.size()));
    }
    neutral::Levels levels;
    for (int tier = 0; tier < neutral::tierCount; ++tier) {
        levels[tier] = within(neutral::tierName(tier),
                              [&] { return readCount(items[tier], 0, std::numeric_limits<qint64>::max()); });
    }
    return levels;
}

Number amountOr(const Arguments& arguments, const QString& flag, const Number& fallback) {
    return arguments.has(flag) ? arguments.amount(flag) : fallback;
}

/// Returns the profile's figures, or else those of a new game.
neutral::NeutralInputs readStart(const Arguments& arguments) {
    return readProfile(arguments).value_or(withExample({}, Example::None)).neutral;
}

/// Applies the flags for levels and points.
neutral::NeutralInputs readLevelsAndPoints(const Arguments& arguments, const RulebookPtr& book,
                                           neutral::NeutralInputs inputs) {
    const neutral::NeutralRulesPtr rules = compiled<neutral::NeutralRules>(book);
    neutral::NeutralState& state = inputs.state;
    state.points = {arguments.countOr("production", state.points.production, 0, rules->mostPoints),
                    arguments.countOr("max-level", state.points.maxLevel, 0, rules->mostPoints)};
    within("--production, --max-level", [&] { rules->requirePoints(state.points.total()); });
    if (arguments.has("levels")) {
        state.levels = arguments.read("levels", readLevels);
    }
    within(arguments.has("levels") ? "--levels" : "--profile",
           [&] { rules->requireValid(state.levels, state.points); });
    return inputs;
}

Table withRatesAdvice(const Arguments& arguments, const RulebookPtr& book, const neutral::NeutralState& state,
                      Table table) {
    if (!arguments.has("profile")) {
        return table;
    }
    return withAdvice(std::move(table), neutral::neutralReport(book, state, NumberFormat()).answers.front());
}

Table runNeutral(const Arguments& arguments, const RulebookPtr& book) {
    const neutral::NeutralState state = readLevelsAndPoints(arguments, book, readStart(arguments)).state;
    return withRatesAdvice(arguments, book, state, neutral::tiersTable(book, state.levels, state.points));
}

Table runRewards(const Arguments& arguments, const RulebookPtr& book) {
    neutral::NeutralState state = readLevelsAndPoints(arguments, book, readStart(arguments)).state;
    state.sphere = amountOr(arguments, "sphere", state.sphere);
    state.bestSphere = amountOr(arguments, "best-sphere", state.bestSphere);
    return withRatesAdvice(arguments, book, state, neutral::rewardsTable(book, state));
}

Flag pointsFlag() {
    return {"points", "N", CommandText::tr("The prestige points to split.")};
}

Flag budgetFlag() {
    return {"budget", "AMOUNT", CommandText::tr("What you can spend.")};
}

Flag incomeFlag() {
    return {"income", "AMOUNT", CommandText::tr("What you earn a second.")};
}

/// These say what a plan is to reach, and on what terms.
QList<Flag> planFlags() {
    return {
        sphereFlag(),
        bestSphereFlag(),
        Flag{"size", "AMOUNT", CommandText::tr("The sphere size to reach.")}.notWith({"to-prestige", "within"}),
        Flag{"to-prestige", "N", CommandText::tr("Or the number of prestige points to reach.")}.notWith(
            {"within", "no-resets"}),
        {"within", "HOURS", CommandText::tr("Or the furthest reward within this time. 24 hours by default.")},
        {"visits", "HOURS", CommandText::tr("You look in only this often.")},
        {"no-resets", {}, CommandText::tr("Plan without prestiges and respecs.")},
        Flag{"respecs", "N", CommandText::tr("At most so many respecs. No limit by default.")}.notWith(
            {"no-resets"}),
        Flag{"prestige-size", "AMOUNT",
             CommandText::tr("The sphere size at which your game offers a prestige. By default it needs all caps.")}
            .notWith({"no-resets"})};
}

Flag goalFlag(const QString& help) {
    return Flag{"goal", "NAME", help}.notWith({"size", "to-prestige", "within"});
}

bool aimsAtPrestige(const Arguments& arguments) {
    return arguments.choice<int>("goal", {"reward", "prestige"}, 0) == 1;
}

/// Without a profile, the `needed` flags must be given.
neutral::NeutralInputs readPlanInputs(const Arguments& arguments, const RulebookPtr& book,
                                      const QStringList& needed) {
    using Kind = neutral::Goal::Kind;
    const neutral::NeutralInputs start = readStart(arguments);
    neutral::NeutralInputs inputs = readLevelsAndPoints(arguments, book, start);
    const auto readAmountInto = [&](const QString& flag, Number& amount) {
        if (arguments.has(flag) || (needed.contains(flag) && !arguments.has("profile"))) {
            amount = arguments.amount(flag);
        }
    };
    readAmountInto("budget", inputs.resources);
    readAmountInto("income", inputs.income);
    readAmountInto("sphere", inputs.state.sphere);
    readAmountInto("best-sphere", inputs.state.bestSphere);
    readAmountInto("visits", inputs.visitHours);
    readAmountInto("prestige-size", inputs.resets.prestigeSize);
    if (arguments.has("within")) {
        inputs.goal.kind = Kind::FurthestReward;
        inputs.goal.hours = arguments.amount("within");
    } else if (arguments.has("size")) {
        inputs.goal.kind = Kind::Size;
        inputs.goal.size = arguments.amount("size");
    } else if (arguments.has("to-prestige")) {
        inputs.goal.kind = Kind::Prestiges;
        inputs.goal.prestiges =
            arguments.count("to-prestige", 0, compiled<neutral::NeutralRules>(book)->mostPoints);
    }
    inputs.resets.mostRespecs =
        arguments.countOr("respecs", inputs.resets.mostRespecs, 0, neutral::AllowedResets::unlimited);
    if (arguments.has("no-resets")) {
        inputs.resets = {false, 0};
    }
    // Under other figures, the plan that the player was following no longer holds, nor does its clock.
    if (inputs != start) {
        inputs.asOf = 0;
        inputs.followedSize = 0;
        inputs.pendingBatches.clear();
    }
    return inputs;
}

/// Without an income no prestige would ever be paid for. Under a token income, the quickest way is the cheapest.
void aimAtPrestiges(neutral::NeutralInputs& inputs, int points) {
    inputs.goal.kind = neutral::Goal::Kind::Prestiges;
    inputs.goal.prestiges = points;
    if (inputs.income.isZero()) {
        inputs.income = 1;
    }
}

neutral::PlanAnswers planAnswers(const RulebookPtr& book, const neutral::NeutralInputs& inputs,
                                 Progress& progress) {
    return {book, inputs, NumberFormat(), QDateTime::currentDateTime(), progress};
}

Table withPlanAdvice(Table table, const neutral::PlanAnswers& answers) {
    neutral::NeutralAdvice cards;
    answers.addNextStep(cards);
    answers.addAbsence(cards);
    return withAdvice(std::move(table), cards.report.answers.front());
}

int readPoints(const Arguments& arguments, const RulebookPtr& book) {
    return arguments.count("points", 0, compiled<neutral::NeutralRules>(book)->mostPoints);
}

neutral::PurchaseGoal readPurchaseGoal(const Arguments& arguments) {
    using Kind = neutral::PurchaseGoal::Kind;
    const QString flag = arguments.oneOf({"budget", "rate", "size"});
    const Number amount = arguments.amount(flag);
    if (flag == u"size") {
        return {Kind::Size, amount, amount, amount, arguments.amount("hours")};
    }
    return {flag == u"rate" ? Kind::Rate : Kind::Budget, amount, amount, amount, 0};
}

Table runNeutralPlan(const Arguments& arguments, const RulebookPtr& book) {
    neutral::NeutralInputs inputs = readLevelsAndPoints(arguments, book, readStart(arguments));
    inputs.state.sphere = amountOr(arguments, "sphere", inputs.state.sphere);
    if (!arguments.has("profile") || arguments.has("budget") || arguments.has("rate") || arguments.has("size")) {
        inputs.purchase = readPurchaseGoal(arguments);
        inputs.resources = amountOr(arguments, "budget", inputs.resources);
        inputs.whatIf.isOn = false;
    }
    inputs.purchase.budget = inputs.budget();
    const neutral::NeutralState& state = inputs.state;
    Progress progress;
    const auto plan = neutral::purchaseFor(neutral::PurchasePlanner(book, state.points.total(), progress), state,
                                           inputs.purchase);
    Table table =
        neutral::shoppingListTable(book, state, plan, inputs.purchase.kind == neutral::PurchaseGoal::Kind::Budget);
    if (!arguments.has("profile")) {
        return table;
    }
    return withAdvice(std::move(table),
                      neutral::purchaseReport(book, inputs, NumberFormat(), progress).report.answers.front());
}

Table runPrestige(const Arguments& arguments, const RulebookPtr& book) {
    neutral::NeutralInputs inputs = readStart(arguments);
    // Other points or another budget than the profile's are a what-if, as in the window.
    if (!arguments.has("profile") || arguments.has("points") || arguments.has("budget")) {
        const bool keepsPoints = arguments.has("profile") && !arguments.has("points");
        inputs.whatIf = {true, keepsPoints ? inputs.points() : readPoints(arguments, book),
                         amountOr(arguments, "budget", inputs.budget())};
        inputs.splitsWithinBudget |= arguments.has("budget");
    }
    const int points = inputs.points();
    compiled<neutral::NeutralRules>(book)->requirePoints(points);
    Progress progress;
    Table table = inputs.splitsWithinBudget
                      ? neutral::budgetSplitsTable(
                            book, neutral::purchasesBySplit(neutral::PurchasePlanner(book, points, progress),
                                                            points, inputs.budget(), progress))
                      : neutral::splitsTable(book, points);
    if (!arguments.has("profile")) {
        return table;
    }
    return withAdvice(std::move(table),
                      neutral::splitsReport(book, inputs, NumberFormat(), QDateTime::currentDateTime(), progress)
                          .report.answers.front());
}

Table runRespec(const Arguments& arguments, const RulebookPtr& book) {
    neutral::NeutralInputs inputs = readPlanInputs(arguments, book, {"budget"});
    const bool hasTokenIncome = aimsAtPrestige(arguments) && inputs.income.isZero();
    if (aimsAtPrestige(arguments)) {
        aimAtPrestiges(inputs, inputs.state.points.total() + 1);
    }
    Progress progress;
    const neutral::PlanAnswers answers = planAnswers(book, inputs, progress);
    const Table table = neutral::respecTable(book, *answers.plan(), progress);
    return hasTokenIncome ? table : withPlanAdvice(table, answers);
}

Table runRoadmap(const Arguments& arguments, const RulebookPtr& book) {
    neutral::NeutralInputs inputs = readPlanInputs(arguments, book, {});
    if (arguments.has("points")) {
        inputs.state.points = {readPoints(arguments, book), 0};
    }
    const bool hasOwnGoal = arguments.has("size") || arguments.has("within") || arguments.has("profile");
    const bool hasTokenIncome = inputs.income.isZero() && inputs.resources.isZero() && !hasOwnGoal;
    if (aimsAtPrestige(arguments) || hasTokenIncome) {
        const int last = compiled<neutral::NeutralRules>(book)->lastPrestige;
        const bool hasIncome = !inputs.income.isZero();
        aimAtPrestiges(inputs, arguments.has("to-prestige") ? inputs.goal.prestiges : last);
        if (!hasIncome) {
            Progress progress;
            neutral::Plan untimed = *neutral::planFor(book, inputs, progress);
            untimed.schedule.seconds.reset();
            Table table = neutral::roadmapTable(book, std::make_shared<const neutral::Plan>(std::move(untimed)));
            table.notes.prepend(CommandText::tr("Without an income, this is the cheapest way to the last prestige. "
                                                "Give --income for a plan with times."));
            return table;
        }
    }
    Progress progress;
    const neutral::PlanAnswers answers = planAnswers(book, inputs, progress);
    return withPlanAdvice(neutral::roadmapTable(book, answers.plan()), answers);
}

Table runSchedule(const Arguments& arguments, const RulebookPtr& book) {
    neutral::NeutralInputs inputs = readPlanInputs(arguments, book, {"budget", "income"});
    Progress progress;
    const neutral::PlanAnswers answers = planAnswers(book, inputs, progress);
    const neutral::PlanPtr& plan = answers.plan();
    Table table =
        neutral::stepsTable(book, plan, neutral::singleStepsOf(*plan), {})
            .withColumns({"seconds", "tier", "name", "level", "cost", "rate", "action", "production", "max_level"});
    if (plan->schedule.steps.empty()) {
        table.notes.prepend(answers.headline().detail);
    }
    return withPlanAdvice(table, answers);
}

} // namespace

QList<Command> neutralCommands() {
    return {
        {"neutral", CommandText::tr("The Neutral experiment's rates and next prices."), stateFlags(), runNeutral},
        {"neutral-rewards", CommandText::tr("The Neutral experiment's rewards, and the time to each."),
         stateFlags() << sphereFlag() << bestSphereFlag(), runRewards},
        {"neutral-plan",
         CommandText::tr("The levels with the highest rate for a budget, or the cheapest for a target."),
         stateFlags() +
             QList<Flag>{budgetFlag(),
                         {"rate", "AMOUNT", CommandText::tr("Or the rate a second to reach.")},
                         {"size", "AMOUNT", CommandText::tr("Or the sphere size to reach, within --hours.")},
                         Flag{"hours", "AMOUNT", CommandText::tr("The time for --size.")}.onlyWith("size"),
                         sphereFlag().onlyWith("size")},
         runNeutralPlan},
        {"neutral-schedule", CommandText::tr("The purchases, prestiges and respecs that reach a goal soonest."),
         (stateFlags() << budgetFlag() << incomeFlag()) + planFlags(), runSchedule},
        {"prestige",
         CommandText::tr("Rate and cost for every split of your prestige points: at full caps, or for a budget."),
         {pointsFlag(), budgetFlag(), profileFlag()},
         runPrestige},
        {"respec", CommandText::tr("Whether the quickest plan keeps your levels, or starts with a respec."),
         (stateFlags()
          << budgetFlag() << incomeFlag()
          << goalFlag(CommandText::tr(
                 "reward for the furthest reward (the default), or prestige for the next prestige."))) +
             planFlags(),
         runRespec},
        {"roadmap", CommandText::tr("The quickest plan, with the split, cost and time of each prestige."),
         (stateFlags()
          << Flag{"points", "N", CommandText::tr("Or your prestige points, all in Production.")}.notWith(
                 {"production", "max-level"})
          << budgetFlag() << incomeFlag()
          << goalFlag(CommandText::tr(
                 "reward for the furthest reward (the default), or prestige for the last prestige."))) +
             planFlags(),
         runRoadmap},
    };
}

} // namespace tower
