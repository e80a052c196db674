#include "models/neutral/reports/now_report.h"

#include "models/common/text.h"
#include "models/neutral/neutral_edits.h"
#include "models/neutral/reports/prestige_report.h"
#include "models/neutral/reports/split_reports.h"
#include "models/neutral/rules/sphere_rewards.h"
#include "models/neutral/schedule/schedule_table.h"

namespace tower::neutral {
namespace {

struct Goal {
    QString name;
    Number size;
};

std::optional<Goal> nextReward(const SphereRewards& rewards, const Number& sphere) {
    const auto next = rewards.nextAfter(sphere);
    if (!next) {
        return std::nullopt;
    }
    const SphereReward& reward = rowOf(rewards.bySize(), *next);
    return Goal{rewards.nameOf(reward), reward.size};
}

/// Returns the player's goal. If that is reached, it returns the next reward, and after the last reward the size
/// for a prestige.
std::optional<Goal> goalOf(const SphereRewards& rewards, const NeutralInputs& inputs, const NumberFormat& format) {
    const auto sized = [&](const Number& size) {
        return Goal{NeutralText::tr("sphere size %1").arg(format.amount(size)), size};
    };
    if (inputs.goal.kind != SphereGoal::Kind::NextReward && inputs.goal.size > inputs.state.sphere) {
        const auto reward = std::ranges::lower_bound(rewards.bySize(), inputs.goal.size, {}, &SphereReward::size);
        return inputs.goal.kind == SphereGoal::Kind::Reward && reward != rewards.bySize().end()
                   ? Goal{rewards.nameOf(*reward), reward->size}
                   : sized(inputs.goal.size);
    }
    const auto next = nextReward(rewards, inputs.state.sphere);
    return !next && inputs.prestigeSize > inputs.state.sphere ? sized(inputs.prestigeSize) : next;
}

/// Returns words such as "In 3 min 20 s".
QString waitWords(const std::optional<Number>& seconds, const NumberFormat& format) {
    if (!seconds) {
        return NeutralText::tr("Only once you buy a level");
    }
    if (isBeyondALifetime(*seconds)) {
        return NeutralText::tr("Out of reach at this income");
    }
    return NeutralText::tr("In %1").arg(format.duration(*seconds));
}

/// An answer's merit is higher for a better result, so a time counts negatively.
std::optional<Number> meritOf(const std::optional<Number>& seconds) {
    return seconds ? std::optional(-*seconds) : std::nullopt;
}

class NowAdviser {
public:
    NowAdviser(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format, Progress& progress)
        : m_book(book), m_inputs(inputs), m_format(format), m_progress(progress),
          m_planner(book, inputs.state.points.total(), progress),
          m_goal(goalOf(*compiled<SphereRewards>(book), inputs, format)),
          m_problem(problemTo(m_goal ? m_goal->size : inputs.state.sphere)),
          m_schedule(keptOrFresh(m_planner, m_problem, inputs.pendingBatches,
                                 planSchedule(m_planner, m_problem, progress))) {}

    /// Without a goal or an income there is no order to find.
    bool hasSchedule() const { return m_goal && !m_inputs.income.isZero(); }

    NeutralAdvice schedule() const {
        Table table =
            scheduleTable(m_book, m_problem, m_schedule).withColumns({"seconds", "name", "level", "cost", "rate"});
        NeutralAdvice advice{
            {{stepAnswer()},
             {{std::move(table), schedulePlots(m_planner.rules(), m_problem, m_schedule), "seconds", 0, "name"}}}};
        if (!m_schedule.steps.empty()) {
            advice.outcomes.emplace(
                "step", NeutralAdvice::Offer{
                            {NeutralText::tr("Done"),
                             NeutralText::tr(
                                 "Count this as bought. Your resources and sphere size move on to that moment.")},
                            afterFirstPurchases()});
        }
        return advice;
    }

    Answer rewardAnswer() const {
        const auto reward = nextReward(*compiled<SphereRewards>(m_book), m_inputs.state.sphere);
        if (!reward) {
            return {NeutralText::tr("Next reward"), NeutralText::tr("All earned"),
                    NeutralText::tr("The damage and resistance bonuses are both at their maximum."), reasons(),
                    "no reward"};
        }
        const auto seconds = timeToSize(m_planner.rules(), m_problem, m_schedule, reward->size);
        QString detail = NeutralText::tr("%1, at sphere size %2.").arg(reward->name, m_format.amount(reward->size));
        if (!hasSchedule()) {
            detail +=
                u' ' + NeutralText::tr("That is if you spend it all now. Enter your income to get a schedule.");
        } else if (m_goal->size != reward->size) {
            detail += u' ' + NeutralText::tr("Your goal, %1: %2.")
                                 .arg(m_goal->name, lowered(waitWords(m_schedule.seconds, m_format)));
        } else if (const auto idle = timeToSize(m_planner.rules(), m_problem, {}, reward->size);
                   idle && !m_schedule.steps.empty() && !isBeyondALifetime(*idle)) {
            detail += u' ' + NeutralText::tr("Buying nothing would take %1.").arg(m_format.duration(*idle));
        }
        return {NeutralText::tr("Next reward"),
                waitWords(seconds, m_format),
                detail,
                reasons(),
                "reward " + plainText(reward->size),
                meritOf(seconds)};
    }

    Answer prestigeAnswer() const {
        const QString question = NeutralText::tr("You can prestige");
        const NeutralState& state = m_inputs.state;
        if (const Number& size = m_inputs.prestigeSize; !size.isZero()) {
            const Schedule schedule =
                size == m_problem.size ? m_schedule : planSchedule(m_planner, problemTo(size), m_progress);
            return {question,
                    size <= state.sphere ? NeutralText::tr("Now") : waitWords(schedule.seconds, m_format),
                    size <= state.sphere || size == m_problem.size
                        ? NeutralText::tr("At the size that you entered, %1.").arg(m_format.amount(size))
                        : NeutralText::tr("At the size that you entered, %1, if you make that your goal.")
                              .arg(m_format.amount(size)),
                    [book = m_book, schedule](Why why) { why->push_back(scheduleDerivation(*book, schedule)); },
                    "prestige by size",
                    meritOf(schedule.seconds)};
        }
        const Levels caps = m_planner.caps(state.points.maxLevel);
        const Number cost = m_planner.prices().cost(state.levels, caps);
        const Number lacking = cost - m_inputs.resources;
        const std::optional<Number> seconds =
            m_inputs.income.isZero() ? std::nullopt : std::optional(lacking / m_inputs.income);
        QString headline;
        if (cost.isZero()) {
            headline = NeutralText::tr("Now");
        } else if (lacking <= 0) {
            headline = NeutralText::tr("Once you max out every tier");
        } else if (seconds) {
            headline = waitWords(seconds, m_format);
        } else {
            headline = NeutralText::tr("With %1 more resources").arg(m_format.price(lacking));
        }
        return {question,
                headline,
                (cost.isZero()
                     ? NeutralText::tr("Every tier is at its cap.")
                     : NeutralText::tr("Maxing out every tier costs %1 resources.").arg(m_format.price(cost))) +
                    u' ' + NeutralText::tr("If your game asks for a sphere size instead, enter it."),
                [book = m_book, inputs = m_inputs, caps, cost, lacking](Why why) {
                    why->push_back(book->rule("neutral.prestige.condition").cite());
                    TierPrices(*book, inputs.state.points.total()).cost(inputs.state.levels, caps, why);
                    if (lacking > 0 && !inputs.income.isZero()) {
                        why->push_back(
                            worked(NeutralText::tr("Seconds until you can afford to max out every tier"),
                                   "(cost - resources) / income",
                                   {{"cost", cost}, {"resources", inputs.resources}, {"income", inputs.income}}));
                        why->back().remark = NeutralText::tr(
                            "You wait until your income has brought in the resources that you lack.");
                    }
                },
                "prestige by caps",
                -lacking};
    }

    /// Compares the schedule with making one purchase first and planning afresh from the state `after` it.
    Answer delayAnswer(const NeutralInputs& after) const {
        const auto seconds =
            planSchedule(m_planner, {after.state, after.resources, after.income, m_problem.size}, m_progress)
                .seconds;
        // The wording below promises this threshold of 1%.
        constexpr int slowerPercent = 101;
        const bool isSlower = seconds && m_schedule.seconds && *seconds * 100 > *m_schedule.seconds * slowerPercent;
        return {NeutralText::tr("Is this the quickest way to %1?").arg(m_goal->name),
                isSlower ? NeutralText::tr("No: follow the Now page") : NeutralText::tr("Yes, about as quick"),
                isSlower ? NeutralText::tr("After this purchase it takes %1, and by the schedule %2.")
                               .arg(m_format.duration(*seconds), m_format.duration(*m_schedule.seconds))
                         : NeutralText::tr("The schedule on the Now page would save less than 1% of the time."),
                reasons(), "delay"};
    }

private:
    static QString lowered(const QString& words) { return words.left(1).toLower() + words.mid(1); }

    ScheduleProblem problemTo(const Number& size) const {
        return {m_inputs.state, m_inputs.resources, m_inputs.income, size};
    }

    std::function<void(Why)> reasons() const {
        return [book = m_book, schedule = m_schedule](Why why) {
            why->push_back(scheduleDerivation(*book, schedule));
        };
    }

    /// Returns the steps that are due at the same moment as the first.
    std::span<const ScheduleStep> firstPurchases() const {
        const auto& steps = m_schedule.steps;
        return {steps.begin(), std::ranges::find_if(steps, [&](const ScheduleStep& step) {
                    return step.seconds > steps.front().seconds;
                })};
    }

    Answer stepAnswer() const {
        Answer answer{NeutralText::tr("To reach %1 soonest").arg(m_goal->name),
                      NeutralText::tr("Just wait"),
                      {},
                      reasons(),
                      "step"};
        const std::span<const ScheduleStep> first = firstPurchases();
        if (first.empty()) {
            const QString nextLevel = nextLevelWords(m_book, m_problem, m_format);
            answer.detail = nextLevel.isEmpty()
                                ? NeutralText::tr("Every tier is at its cap.")
                                : NeutralText::tr("No purchase gets you there sooner.") + u' ' + nextLevel;
            return answer;
        }
        const auto dueWords = [&](const ScheduleStep& step) {
            return NeutralText::tr("%1: %2").arg(waitWords(step.seconds, m_format), batchWords(step.batch));
        };
        if (!first.front().seconds.isZero()) {
            answer.headline = dueWords(first.front());
            answer.detail = NeutralText::tr("It costs %1 resources.").arg(m_format.price(first.front().cost)) +
                            u' ' + NeutralText::tr("Buy nothing else until then.");
            return answer;
        }
        QStringList others;
        for (const ScheduleStep& step : first.subspan(1)) {
            others += batchWords(step.batch);
        }
        answer.headline = NeutralText::tr("Now: %1").arg(batchWords(first.front().batch));
        if (!others.isEmpty()) {
            answer.detail = NeutralText::tr("Also %1.").arg(QLocale().createSeparatedList(others)) + u' ';
        }
        if (first.size() == m_schedule.steps.size()) {
            answer.detail += NeutralText::tr("Then just wait.");
        } else {
            answer.detail +=
                dueWords(m_schedule.steps[first.size()]) + ". " + NeutralText::tr("Buy nothing else until then.");
        }
        return answer;
    }

    NeutralInputs afterFirstPurchases() const {
        NeutralInputs after = m_inputs;
        const ScheduleStep& first = m_schedule.steps.front();
        after.resources += after.income * first.seconds;
        if (!first.seconds.isZero()) {
            after.state.sphere = std::max(after.state.sphere, roundedDown(first.sphere));
        }
        for (const ScheduleStep& step : firstPurchases()) {
            after.state.levels[step.batch.tier] = step.batch.level;
            after.resources -= step.cost;
        }
        after.resources = roundedDown(std::max(Number(0), after.resources));
        // The step just bought stays in the list. An empty list would mean that no schedule is being followed, and
        // the final advice to wait would be lost.
        after.pendingBatches.clear();
        for (const ScheduleStep& step : std::span(m_schedule.steps).subspan(firstPurchases().size() - 1)) {
            after.pendingBatches.push_back(step.batch);
        }
        return after;
    }

    const RulebookPtr& m_book;
    const NeutralInputs& m_inputs;
    const NumberFormat& m_format;
    Progress& m_progress;
    PurchasePlanner m_planner;
    std::optional<Goal> m_goal;
    ScheduleProblem m_problem;
    Schedule m_schedule;
};

} // namespace

NeutralAdvice nowReport(const RulebookPtr& book, NeutralInputs inputs, const NumberFormat& format,
                        Progress& progress) {
    const WhatIf whatIf = inputs.whatIf;
    const PurchaseGoal purchase = inputs.purchase;
    inputs.whatIf.isOn = false;
    inputs.purchase.kind = PurchaseGoal::Kind::Budget;
    compiled<NeutralRules>(book)->requireValid(inputs.state.levels, inputs.state.points);
    const NowAdviser adviser(book, inputs, format, progress);
    NeutralAdvice advice =
        adviser.hasSchedule() ? adviser.schedule() : purchaseReport(book, inputs, format, progress);
    std::vector<Answer>& answers = advice.report.answers;
    // Only the first answer is kept, since it is the advice in a purchase report too.
    answers.resize(1);
    const Roadmap roadmap = roadmapFor(book, inputs, progress);
    answers.insert(answers.end(), {adviser.rewardAnswer(), adviser.prestigeAnswer(),
                                   nextPointAnswer(PrestigePolicy(book, inputs), roadmap, format)});
    if (roadmap.startsWithRespec) {
        // Whatever is bought before a respec is lost, so that comes first.
        std::rotate(answers.begin(), answers.end() - 1, answers.end());
        answers[1].question = NeutralText::tr("If you do not respec");
        advice.outcomes.emplace(
            answers.front().id,
            NeutralAdvice::Offer{
                {NeutralText::tr("Done"), NeutralText::tr("Move your points, and set your levels to 0.")},
                afterRespec(inputs, roadmap.splits.front().maxLevel)});
    }
    for (auto& [id, outcome] : advice.outcomes) {
        outcome.inputs.whatIf = whatIf;
        outcome.inputs.purchase = purchase;
    }
    return advice;
}

NeutralAdvice spendingReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                             Progress& progress) {
    NeutralAdvice advice = purchaseReport(book, inputs, format, progress);
    const auto purchase = advice.outcomes.find(advice.report.answers.front().id);
    if (purchase != advice.outcomes.end() && purchase->second.action.isPossible && !inputs.income.isZero()) {
        if (const NowAdviser adviser(book, inputs, format, progress); adviser.hasSchedule()) {
            advice.report.answers.push_back(adviser.delayAnswer(purchase->second.inputs));
        }
    }
    return advice;
}

} // namespace tower::neutral
