#include "models/neutral/reports/plan_answers.h"

#include "models/common/text.h"
#include "models/neutral/neutral_edits.h"
#include "models/neutral/plan/following.h"
#include "models/neutral/reports/plan_words.h"

namespace tower::neutral {
namespace {

QString sentences(QStringList parts) {
    parts.removeAll(QString());
    return parts.join(u' ');
}

AnswerAction doneAction(Action action) {
    switch (action) {
    case Action::Prestige:
        return {NeutralText::tr("I prestiged"),
                NeutralText::tr("Count one prestige. Your levels and your sphere go back to 0.")};
    case Action::Respec:
        return {NeutralText::tr("I respecced"),
                NeutralText::tr("Move your points. Your levels and your sphere go back to 0.")};
    case Action::Buy:
        break;
    }
    return {NeutralText::tr("Done"),
            NeutralText::tr("Count this as done. Your resources and sphere size move on to that moment.")};
}

int rewardsBetween(const SphereRewards& rewards, const Number& from, const Number& to) {
    return static_cast<int>(std::ranges::count_if(
        rewards.bySize(), [&](const SphereReward& reward) { return reward.size > from && reward.size <= to; }));
}

} // namespace

PlanAnswers::PlanAnswers(RulebookPtr book, NeutralInputs inputs, NumberFormat format, const QDateTime& now,
                         Progress& progress)
    : m_book(std::move(book)), m_inputs(std::move(inputs)), m_format(std::move(format)), m_progress(progress),
      m_clock(m_inputs, now), m_plan(planFor(m_book, m_inputs, progress)), m_instructions(instructionsOf(*m_plan)) {
}

bool PlanAnswers::hasWayToGoal() const {
    const std::optional<Number>& seconds = m_plan->schedule.seconds;
    return m_plan->status == Plan::Status::Underway && seconds && !isBeyondALifetime(*seconds);
}

QString PlanAnswers::goal() const {
    return goalWords(m_book, *m_plan, m_format);
}

QString PlanAnswers::question() const {
    if (m_plan->schedule.count(Action::Prestige) == 0) {
        return NeutralText::tr("To reach %1 soonest").arg(goal());
    }
    if (m_plan->prestigeSize.isZero()) {
        return NeutralText::tr("To reach %1 soonest, if a prestige needs every tier at its cap").arg(goal());
    }
    return NeutralText::tr("To reach %1 soonest, with a prestige at size %2")
        .arg(goal(), m_format.amount(m_plan->prestigeSize));
}

QString PlanAnswers::dueWords(const Instruction& instruction) const {
    return NeutralText::tr("%1: %2").arg(m_clock.whenWords(instruction.seconds(), m_format),
                                         instructionWords(instruction));
}

QString PlanAnswers::timeWords(const Plan& plan) const {
    const std::optional<Number>& seconds = plan.schedule.seconds;
    return seconds && !isBeyondALifetime(*seconds) ? m_format.duration(*seconds)
                                                   : NeutralText::tr("more than a lifetime");
}

PlanPtr PlanAnswers::planWith(const AllowedResets& resets) const {
    NeutralInputs other = aimedAt(*m_plan, m_inputs);
    other.resets = resets;
    return planFor(m_book, other, m_progress);
}

/// Compares the plan with doing without its kinds of step.
QString PlanAnswers::reason() const {
    QStringList words{NeutralText::tr("This plan takes %1.").arg(timeWords(*m_plan))};
    AllowedResets resets = m_inputs.resets;
    if (m_plan->schedule.count(Action::Respec) > 0) {
        resets.mostRespecs = 0;
        words += NeutralText::tr("Without a respec it takes %1.").arg(timeWords(*planWith(resets)));
    }
    if (m_plan->schedule.count(Action::Prestige) > 0 && !m_plan->prestiges) {
        resets = m_inputs.resets;
        resets.prestige = false;
        words += NeutralText::tr("Without a prestige it takes %1.").arg(timeWords(*planWith(resets)));
    }
    if (!m_plan->hasResets() && !m_instructions.empty()) {
        Plan idle = *m_plan;
        idle.schedule = {{}, Timeline(*compiled<NeutralRules>(m_book), idle.start).timeOfSize(idle.start.size)};
        words += NeutralText::tr("If you buy nothing it takes %1.").arg(timeWords(idle));
    } else if (m_instructions.empty()) {
        words += NeutralText::tr("Nothing that you could do gets you there sooner.");
    }
    return sentences(words);
}

std::function<void(Why)> PlanAnswers::reasons() const {
    return [book = m_book, plan = m_plan, words = reason()](Why why) {
        why->push_back(described(NeutralText::tr("Why this plan"), words, {planMethod(*book, *plan)}));
    };
}

Answer PlanAnswers::endAnswer() const {
    if (m_plan->status == Plan::Status::Finished) {
        return {NeutralText::tr("Your rewards"), NeutralText::tr("You are finished"),
                NeutralText::tr("You have every reward. No purchase, prestige or respec earns you anything more.")};
    }
    if (m_plan->status == Plan::Status::Reached) {
        return {NeutralText::tr("Your goal"), NeutralText::tr("Reached: %1").arg(goal()),
                NeutralText::tr("Choose another goal, or let us aim at the furthest reward.")};
    }
    Answer answer{question(), NeutralText::tr("Raise your income first"),
                  NeutralText::tr("With the income that you have, no plan gets there in a lifetime.")};
    const NeutralRulesPtr rules = compiled<NeutralRules>(m_book);
    const int points = m_inputs.state.points.total();
    if (m_plan->prestiges > rules->lastPrestige) {
        answer.headline = NeutralText::tr("Choose a lower goal");
        answer.detail = NeutralText::tr("Most experiments stop at %n prestige(s).", nullptr, rules->lastPrestige);
    } else if (m_plan->prestiges && !m_inputs.resets.prestige) {
        answer.headline = NeutralText::tr("Allow prestiges first");
        answer.detail = NeutralText::tr("You have ruled them out for this plan.");
    } else if (m_plan->prestiges > points + 1 && !m_plan->prestigeSize.isZero()) {
        answer.headline = NeutralText::tr("Aim at one prestige at a time");
        answer.detail = NeutralText::tr("We cannot know what size the prestige after this one will need.");
    } else if (m_inputs.income.isZero()) {
        answer.headline = NeutralText::tr("Enter your income");
        answer.detail = sentences({NeutralText::tr("The resources that you have are not enough."),
                                   nextLevelWords(m_book, m_plan->start, m_format)});
    }
    return answer;
}

/// Returns the purchase that adds most to the growth.
const Instruction& PlanAnswers::mainPurchase(std::span<const Instruction> purchases) const {
    const NeutralRulesPtr rules = compiled<NeutralRules>(m_book);
    return *std::ranges::max_element(purchases, {}, [&](const Instruction& purchase) {
        const Step& step = purchase.steps.front();
        return rules->tierRate(step.batch.tier, step.batch.level, 0) -
               rules->tierRate(step.batch.tier, step.from, 0);
    });
}

QString PlanAnswers::purchaseDetail(std::span<const Instruction> next, const Instruction& main) const {
    QStringList others;
    for (const Instruction& purchase : next) {
        if (&purchase != &main) {
            others += instructionWords(purchase);
        }
    }
    QStringList words;
    if (!others.isEmpty()) {
        words += NeutralText::tr("Also %1.").arg(QLocale().createSeparatedList(others));
    }
    if (!m_clock.remaining(main.seconds()).isZero()) {
        words += NeutralText::tr("It costs %1 resources.")
                     .arg(m_format.price(costOf(std::span(m_plan->schedule.steps).first(next.size()))));
        words += NeutralText::tr("Buy nothing else until then.");
    } else if (next.size() < m_instructions.size()) {
        words += dueWords(m_instructions[next.size()]) + u'.';
    } else {
        words += m_inputs.income.isZero() ? NeutralText::tr("Enter your income, and we can plan further ahead.")
                                          : NeutralText::tr("Then just wait.");
    }
    return sentences(words);
}

QString PlanAnswers::resetDetail() const {
    const Instruction& reset = m_instructions.front();
    QStringList words;
    if (const Number cost = costOf(reset.firstRound()); !cost.isZero()) {
        words += NeutralText::tr("The next prestige costs you %1 resources.").arg(m_format.price(cost));
        if (!m_clock.remaining(reset.seconds()).isZero()) {
            words += NeutralText::tr("Any level that you buy before then counts towards it.");
        }
    }
    if (reset.action == Action::Respec) {
        words += NeutralText::tr("You lose your levels and most of your maximum orbs.");
    }
    if (m_instructions.size() > 1) {
        words += dueWords(m_instructions[1]) + u'.';
    }
    return sentences(words);
}

Answer PlanAnswers::stepAnswer() const {
    Answer answer{question(), NeutralText::tr("Just wait"), {}};
    const std::span<const Instruction> next = nextInstructions(m_instructions);
    if (next.empty() && m_clock.remaining(*m_plan->schedule.seconds).isZero()) {
        answer.headline = NeutralText::tr("You should be there by now");
        answer.detail = NeutralText::tr("Press Done to go on to your next goal.");
    } else if (next.empty()) {
        answer.detail = NeutralText::tr("Nothing that you could do gets you there sooner.");
    } else if (next.front().action == Action::Buy) {
        const Instruction& main = mainPurchase(next);
        answer.headline = dueWords(main);
        answer.detail = purchaseDetail(next, main);
    } else {
        answer.headline = dueWords(next.front());
        answer.detail = resetDetail();
    }
    return answer;
}

Answer PlanAnswers::headline() const {
    return hasWayToGoal() ? stepAnswer() : endAnswer();
}

void PlanAnswers::addNextStep(NeutralAdvice& advice) const {
    const QString id = "step";
    advice.report.answers.push_back(headline().as(id));
    if (hasWayToGoal()) {
        advice.report.answers.back().explain = reasons();
    }
    if (m_plan->status == Plan::Status::Reached) {
        NeutralInputs after = m_inputs;
        after.goal.kind = Goal::Kind::FurthestReward;
        after.followedSize = 0;
        advice.offers.push_back({id, {NeutralText::tr("Aim at the furthest reward")}, after});
    }
    if (!hasWayToGoal()) {
        return;
    }
    advice.offers.push_back({id, doneAction(m_instructions.empty() ? Action::Buy : m_instructions.front().action),
                             afterNextStep(*compiled<NeutralRules>(m_book), *m_plan, m_inputs, m_clock.now())});
    if (m_plan->schedule.count(Action::Prestige) > 0 && m_plan->prestigeSize.isZero()) {
        advice.offers.push_back(
            {id,
             {.label = NeutralText::tr("My game asks for a size"),
              .toolTip = NeutralText::tr("The caps are what the wiki said in 2023. A later page asks for a sphere "
                                         "size instead. If your game does, type that size."),
              .field = NeutralText::tr("Prestige at size")},
             m_inputs});
    }
}

void PlanAnswers::addGoal(NeutralAdvice& advice) const {
    const auto rewards = compiled<SphereRewards>(m_book);
    const Number& seconds = *m_plan->schedule.seconds;
    const Number& largest = m_inputs.state.largestSphere();
    QStringList words;
    if (const Number& followed = m_inputs.followedSize; followed > 0 && followed <= largest) {
        const auto earned = std::ranges::find(rewards->bySize(), followed, &SphereReward::size);
        if (earned != rewards->bySize().end()) {
            words += NeutralText::tr("You have reached your last goal, %1.").arg(rewards->nameOf(*earned));
        }
    }
    if (m_plan->isFurthest) {
        words += NeutralText::tr("This is the furthest reward within %1 hours.")
                     .arg(m_format.amount(m_inputs.goal.hours));
    }
    if (m_plan->reward) {
        words += NeutralText::tr("It needs sphere size %1.").arg(m_format.amount(m_plan->start.size));
    }
    if (const int count = rewardsBetween(*rewards, largest, m_plan->start.size); count > (m_plan->reward ? 1 : 0)) {
        words += NeutralText::tr("You earn %n reward(s) in all.", nullptr, count);
    }
    // Compare rates a further reward as better, and the same goal as better if it comes sooner.
    const Number merit = rewardsBetween(*rewards, 0, m_plan->start.size) + 1 / (2 + seconds);
    const bool isOurChoice = m_inputs.goal.kind == Goal::Kind::FurthestReward;
    const QString when = m_clock.whenWords(seconds, m_format);
    advice.report.answers.push_back({NeutralText::tr("Your goal"), NeutralText::tr("%1: %2").arg(when, goal()),
                                     sentences(words), reasons(), isOurChoice ? "goal" : "goal " + goal(), merit});
}

void PlanAnswers::addResets(NeutralAdvice& advice, bool always) const {
    const QString id = "resets";
    Answer answer{NeutralText::tr("Prestiges and respecs on the way"), NeutralText::tr("None"), {}, reasons(), id};
    if (m_plan->hasResets()) {
        QStringList counts;
        if (const int prestiges = m_plan->schedule.count(Action::Prestige); prestiges > 0) {
            counts += NeutralText::tr("%n prestige(s)", nullptr, prestiges);
        }
        if (const int respecs = m_plan->schedule.count(Action::Respec); respecs > 0) {
            counts += NeutralText::tr("%n respec(s)", nullptr, respecs);
        }
        answer.headline = QLocale().createSeparatedList(counts);
        answer.detail =
            NeutralText::tr("You end with %1.").arg(splitWords(m_plan->finalPoints())) + u' ' + reason();
        advice.report.answers.push_back(answer);
        return;
    }
    NeutralInputs toPrestige = m_inputs;
    toPrestige.goal.kind = Goal::Kind::Prestiges;
    toPrestige.goal.prestiges = m_inputs.state.points.total() + 1;
    const Schedule next = planFor(m_book, toPrestige, m_progress)->schedule;
    const bool isInReach = next.seconds && *next.seconds <= m_inputs.goal.hours * secondsPerHour;
    answer.detail = NeutralText::tr("Neither gets you to %1 sooner.").arg(goal());
    if (next.seconds && !isBeyondALifetime(*next.seconds)) {
        const Number& due = std::ranges::find(next.steps, Action::Prestige, &Step::action)->seconds;
        const Number left = m_clock.remaining(due);
        answer.detail +=
            u' ' + (left.isZero() ? NeutralText::tr("If you want one anyway, you can prestige now.")
                                  : NeutralText::tr("If you aim at a prestige instead, it can come in %1.")
                                        .arg(m_format.duration(left)));
        advice.offers.push_back({id, {NeutralText::tr("Aim at a prestige")}, toPrestige});
    }
    if (always || isInReach) {
        advice.report.answers.push_back(answer);
    }
}

void PlanAnswers::addAbsence(NeutralAdvice& advice) const {
    // Anything shorter is a break, and no absence.
    constexpr int shortestAbsence = 10 * 60;
    const NeutralRulesPtr rules = compiled<NeutralRules>(m_book);
    const NeutralInputs after = caughtUp(*rules, m_inputs, m_clock.now());
    const bool hasChanged = after.resources != m_inputs.resources || after.state != m_inputs.state;
    if (m_clock.passed() < shortestAbsence || !hasChanged || m_plan->status == Plan::Status::Finished) {
        return;
    }
    QString detail =
        NeutralText::tr("If you bought nothing, you should have %1 resources and sphere size %2 by now.")
            .arg(m_format.amount(after.resources), m_format.amount(after.state.sphere));
    if (const int count = rewardsBetween(*compiled<SphereRewards>(m_book), m_inputs.state.largestSphere(),
                                         after.state.largestSphere());
        count > 0) {
        detail += u' ' + NeutralText::tr("That is %n more reward(s).", nullptr, count);
    }
    const QString id = "absence";
    const Answer answer{NeutralText::tr("Since you gave your figures"),
                        NeutralText::tr("It has been %1").arg(m_format.duration(m_clock.passed() / 60 * 60)),
                        detail,
                        {},
                        id};
    const Number due =
        m_instructions.empty() ? m_plan->schedule.seconds.value_or(0) : m_instructions.front().seconds();
    std::vector<Answer>& answers = advice.report.answers;
    answers.insert(due + shortestAbsence <= m_clock.passed() ? answers.begin() : answers.end(), answer);
    NeutralInputs untouched = m_inputs;
    markTyped(untouched, m_clock.now());
    advice.offers.push_back({id, {NeutralText::tr("Use these figures")}, after});
    advice.offers.push_back(
        {id, {.label = NeutralText::tr("Type my own"), .field = NeutralText::tr("Resources")}, untouched});
}

} // namespace tower::neutral
