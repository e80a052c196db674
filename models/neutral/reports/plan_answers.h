#pragma once

#include "models/neutral/plan/instructions.h"
#include "models/neutral/reports/advice.h"
#include "models/neutral/reports/plan_clock.h"

namespace tower::neutral {

/// Puts the plan for some inputs into words, as the cards that every page of Neutral and Prestige shares. Each
/// add function adds a card with its buttons.
class PlanAnswers {
public:
    PlanAnswers(RulebookPtr book, NeutralInputs inputs, NumberFormat format, const QDateTime& now,
                Progress& progress);

    const PlanPtr& plan() const { return m_plan; }
    const PlanClock& clock() const { return m_clock; }
    /// Returns whether there is a goal ahead that the plan reaches within a lifetime.
    bool hasWayToGoal() const;

    /// Says what to do next.
    Answer headline() const;
    /// Explains the plan by what happens without its steps, and then by the method.
    std::function<void(Why)> reasons() const;

    void addNextStep(NeutralAdvice& advice) const;
    /// Says when the goal is reached. It needs hasWayToGoal().
    void addGoal(NeutralAdvice& advice) const;
    /// Lists the plan's prestiges and respecs. If it has none, the card says when a prestige could come. It is then
    /// left out while that is further off than the player's hours, unless `always` is set.
    void addResets(NeutralAdvice& advice, bool always) const;
    /// Says what the player should have by now, if their figures are old. It comes first if a step is overdue.
    void addAbsence(NeutralAdvice& advice) const;

private:
    QString goal() const;
    QString question() const;
    QString dueWords(const Instruction& instruction) const;
    QString timeWords(const Plan& plan) const;
    QString reason() const;
    Answer endAnswer() const;
    Answer stepAnswer() const;
    QString purchaseDetail(std::span<const Instruction> next, const Instruction& main) const;
    QString resetDetail() const;
    const Instruction& mainPurchase(std::span<const Instruction> purchases) const;
    PlanPtr planWith(const AllowedResets& resets) const;

    RulebookPtr m_book;
    NeutralInputs m_inputs;
    NumberFormat m_format;
    Progress& m_progress;
    PlanClock m_clock;
    PlanPtr m_plan;
    std::vector<Instruction> m_instructions;
};

} // namespace tower::neutral
