#pragma once

#include "models/neutral/purchase/plan_tables.h"
#include "models/report/report.h"

namespace tower::neutral {

/// A report on the player's state, with the inputs that would result from following each of its answers.
struct NeutralAdvice {
    struct Offer {
        AnswerAction action;
        NeutralInputs inputs;
    };

    Report report;
    /// The key is the answer's id.
    std::map<QString, Offer> outcomes = {};
};

/// Gives the best single purchase for a budget, a rate or a size in time. If no income is given, it also says
/// whether saving up is better. With an income, the schedule answers that.
NeutralAdvice purchaseReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                             Progress& progress);

} // namespace tower::neutral
