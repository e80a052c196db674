#include "app/commands/command.h"
#include "models/common/text.h"
#include "models/neutral/prestige/prestige_tables.h"
#include "models/neutral/prestige/roadmap.h"
#include "models/neutral/reports/neutral_tables.h"
#include "models/neutral/reports/split_reports.h"
#include "models/neutral/schedule/schedule_table.h"

#include <limits>

namespace tower {
namespace {

QList<Flag> stateFlags() {
    return {{"levels", "N,N,N,N,N,N", CommandText::tr("The levels that you own, Essencer first. 0 by default.")},
            {"production", "N", CommandText::tr("Prestige points in ×2 production.")},
            {"max-level", "N", CommandText::tr("Prestige points in +5% max level.")}};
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

neutral::NeutralState readState(const Arguments& arguments, const RulebookPtr& book, bool withSphere = false) {
    const neutral::NeutralRulesPtr rules = compiled<neutral::NeutralRules>(book);
    neutral::NeutralState state;
    state.points = {arguments.countOr("production", 0, 0, rules->mostPoints),
                    arguments.countOr("max-level", 0, 0, rules->mostPoints)};
    within("--production, --max-level", [&] { rules->requirePoints(state.points.total()); });
    if (arguments.has("levels")) {
        state.levels = arguments.read("levels", readLevels);
        within("--levels", [&] { rules->requireValid(state.levels, state.points); });
    }
    if (withSphere && arguments.has("sphere")) {
        state.sphere = arguments.amount("sphere");
    }
    return state;
}

Table runNeutral(const Arguments& arguments, const RulebookPtr& book) {
    const neutral::NeutralState state = readState(arguments, book);
    return neutral::tiersTable(book, state.levels, state.points);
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

Flag goalFlag() {
    return {"goal", "NAME",
            CommandText::tr(
                "reward for the fastest next reward (the default), or prestige for the cheapest prestiges.")};
}

int readPoints(const Arguments& arguments, const RulebookPtr& book) {
    return arguments.count("points", 0, compiled<neutral::NeutralRules>(book)->mostPoints);
}

neutral::PrestigeGoal readGoal(const Arguments& arguments) {
    return arguments.choice<neutral::PrestigeGoal>("goal", neutral::prestigeGoalNames(),
                                                   neutral::PrestigeGoal::FastestReward);
}

Table runNeutralPlan(const Arguments& arguments, const RulebookPtr& book) {
    const neutral::NeutralState state = readState(arguments, book, true);
    const QString flag = arguments.oneOf({"budget", "rate", "size"});
    const Number amount = arguments.amount(flag);
    auto kind = neutral::PurchaseGoal::Kind::Size;
    if (flag == u"budget") {
        kind = neutral::PurchaseGoal::Kind::Budget;
    } else if (flag == u"rate") {
        kind = neutral::PurchaseGoal::Kind::Rate;
    }
    const neutral::PurchaseGoal goal{kind, amount, amount, amount,
                                     kind == neutral::PurchaseGoal::Kind::Size ? arguments.amount("hours") : 0};
    const Progress progress;
    const auto plan = neutral::planFor(neutral::PurchasePlanner(book, state.points.total(), progress), state, goal);
    return neutral::shoppingListTable(book, state, plan, kind == neutral::PurchaseGoal::Kind::Budget);
}

Table runPrestige(const Arguments& arguments, const RulebookPtr& book) {
    const int points = readPoints(arguments, book);
    if (!arguments.has("budget")) {
        return neutral::splitsTable(book, points);
    }
    const Progress progress;
    return neutral::budgetSplitsTable(book, neutral::planSplits(neutral::PurchasePlanner(book, points, progress),
                                                                points, arguments.amount("budget")));
}

Table runRespec(const Arguments& arguments, const RulebookPtr& book) {
    Progress progress;
    const neutral::PrestigePolicy policy(
        book, {.goal = readGoal(arguments), .stopsAtAmple = false, .weighsRespecs = false});
    const neutral::NeutralState state = readState(arguments, book);
    const Number budget = arguments.amount("budget");
    const neutral::PurchasePlanner planner(book, state.points.total(), progress);
    neutral::RespecAdvice advice = neutral::adviseRespec(planner, policy, state, budget, progress);
    neutral::findBreakEven(advice, planner, policy, budget);
    Table table = neutral::respecTable(book, advice);
    table.notes.prepend(neutral::respecSentence(table, advice, policy, NumberFormat()));
    return table;
}

Table runRoadmap(const Arguments& arguments, const RulebookPtr& book) {
    constexpr int mostRespecs = 9999;
    const int points = readPoints(arguments, book);
    const neutral::PrestigePolicy policy(book, {.goal = readGoal(arguments), .weighsRespecs = false});
    return neutral::roadmapTable(book,
                                 neutral::planRoadmap(policy, policy.best(points),
                                                      arguments.countOr("respecs", mostRespecs, 0, mostRespecs)),
                                 arguments.has("income") ? arguments.amount("income") : 0);
}

Table runSchedule(const Arguments& arguments, const RulebookPtr& book) {
    const neutral::ScheduleProblem problem{readState(arguments, book, true), arguments.amount("budget"),
                                           arguments.amount("income"), arguments.amount("size")};
    const Progress progress;
    const neutral::Schedule schedule = neutral::planSchedule(
        neutral::PurchasePlanner(book, problem.state.points.total(), progress), problem, progress);
    Table table = neutral::scheduleTable(book, problem, schedule);
    if (schedule.steps.empty() && problem.growthNeeded() > 0) {
        table.notes.prepend(neutral::nextLevelWords(book, problem, NumberFormat()));
        table.notes.removeAll(QString());
    }
    return table;
}

} // namespace

QList<Command> neutralCommands() {
    return {
        {"neutral", CommandText::tr("The Neutral experiment's rates and next prices."), stateFlags(), runNeutral},
        {"neutral-rewards", CommandText::tr("The Neutral experiment's rewards, and the time to each."),
         stateFlags() << sphereFlag(),
         [](const Arguments& arguments, const RulebookPtr& book) {
             return neutral::rewardsTable(book, readState(arguments, book, true));
         }},
        {"neutral-plan",
         CommandText::tr("The levels with the highest rate for a budget, or the cheapest for a target."),
         stateFlags() +
             QList<Flag>{budgetFlag(),
                         {"rate", "AMOUNT", CommandText::tr("Or the rate a second to reach.")},
                         {"size", "AMOUNT", CommandText::tr("Or the sphere size to reach, within --hours.")},
                         Flag{"hours", "AMOUNT", CommandText::tr("The time for --size.")}.onlyWith("size"),
                         sphereFlag().onlyWith("size")},
         runNeutralPlan},
        {"neutral-schedule", CommandText::tr("What to buy and when, to reach a sphere size soonest."),
         stateFlags() + QList<Flag>{budgetFlag(),
                                    incomeFlag(),
                                    {"size", "AMOUNT", CommandText::tr("The sphere size to reach.")},
                                    sphereFlag()},
         runSchedule},
        {"prestige",
         CommandText::tr("Rate and cost for every split of your prestige points: at full caps, or for a budget."),
         {pointsFlag(), budgetFlag()},
         runPrestige},
        {"respec", CommandText::tr("Whether to keep your levels, or start again under another split."),
         stateFlags() << budgetFlag() << goalFlag(), runRespec},
        {"roadmap",
         CommandText::tr("The split, cost and time of each prestige from yours to the last."),
         {pointsFlag(),
          goalFlag(),
          incomeFlag(),
          {"respecs", "N", CommandText::tr("At most so many. No limit by default.")}},
         runRoadmap},
    };
}

} // namespace tower
