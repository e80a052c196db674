#include "models/neutral/reports/plan_reports.h"

#include "models/common/text.h"
#include "models/neutral/reports/neutral_tables.h"
#include "models/neutral/reports/plan_answers.h"
#include "models/neutral/reports/plan_tables.h"

namespace tower::neutral {
namespace {

NeutralAdvice cardsOf(const PlanAnswers& answers, bool alwaysListsResets) {
    NeutralAdvice advice;
    answers.addNextStep(advice);
    if (answers.hasWayToGoal()) {
        answers.addGoal(advice);
        answers.addResets(advice, alwaysListsResets);
    }
    answers.addAbsence(advice);
    if (const PlanClock& clock = answers.clock(); clock.isRunning() && answers.hasWayToGoal()) {
        const std::optional<Due> next = nextDueAfter(*answers.plan(), clock.passed());
        advice.report.secondsValid = clock.secondsToTick(next ? std::optional(next->seconds) : std::nullopt);
    }
    return advice;
}

/// Without steps to show, a page lists the rewards.
Section rewardsSection(const RulebookPtr& book, const NeutralState& state) {
    Table rewards = rewardsTable(book, state);
    const int next = rewards.markedRow.value_or(rewards.rowCount - 1);
    return {std::move(rewards), {}, {}, next, "size"};
}

} // namespace

NeutralAdvice nowReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                        const QDateTime& now, Progress& progress) {
    const PlanAnswers answers(book, inputs, format, now, progress);
    NeutralAdvice advice = cardsOf(answers, false);
    const PlanPtr& plan = answers.plan();
    if (!answers.hasWayToGoal() || plan->schedule.steps.empty()) {
        advice.report.sections.push_back(rewardsSection(book, inputs.state));
        return advice;
    }
    QStringList columns{"seconds", "step", "cost", "rate"};
    if (answers.clock().isRunning()) {
        columns.insert(1, "time");
    }
    Table steps = stepsTable(book, plan, instructionsOf(*plan), answers.clock()).withColumns(columns);
    Column& words = steps.columns.at(static_cast<size_t>(steps.indexOf("step")));
    words.source = [cells = words.cells, reasons = answers.reasons()](int row, Why why) {
        if (why) {
            reasons(why);
        }
        return rowOf(cells, row);
    };
    // A countdown is not the time into the plan, so only without one does a row have a place in the chart.
    advice.report.sections.push_back({std::move(steps),
                                      stepsPlots(*compiled<NeutralRules>(book), *plan),
                                      answers.clock().isRunning() ? QString() : "seconds",
                                      0,
                                      "step",
                                      {"seconds", "step"}});
    return advice;
}

NeutralAdvice roadmapReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                            const QDateTime& now, Progress& progress) {
    const PlanAnswers answers(book, inputs, format, now, progress);
    NeutralAdvice advice = cardsOf(answers, true);
    if (!answers.hasWayToGoal()) {
        advice.report.sections.push_back(rewardsSection(book, inputs.state));
        return advice;
    }
    Table table = roadmapTable(book, answers.plan())
                      .withColumns({"points", "seconds", "total_seconds", "production", "max_level", "respec",
                                    "rate", "cost"});
    std::vector<Plot> plots = stepsPlots(*compiled<NeutralRules>(book), *answers.plan());
    if (table.rowCount == 1) {
        advice.report.sections.push_back({std::move(table), std::move(plots), {}, 0, "seconds"});
        return advice;
    }
    plots = {plotColumns(table, "points", {"rate"}, {{}, Scale::Log}),
             plotColumns(table, "points", {"total_seconds"}, {{}, Scale::Linear, Unit::Seconds})};
    for (const Step& step : answers.plan()->schedule.steps) {
        if (step.action == Action::Respec) {
            plots.front().marks.push_back({NeutralText::tr("respec"), step.points.total()});
        }
    }
    advice.report.sections.push_back({std::move(table),
                                      std::move(plots),
                                      "points",
                                      0,
                                      "seconds",
                                      {"total_seconds", "production", "max_level", "respec"}});
    return advice;
}

} // namespace tower::neutral
