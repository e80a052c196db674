#pragma once

#include "models/neutral/purchase/plan_tables.h"
#include "models/report/report.h"

namespace tower::neutral {

/// A report on the player's state, and what its answers would make of that.
struct NeutralAdvice {
    struct Offer {
        AnswerAction action;
        NeutralInputs inputs;
    };

    Report report;
    /// By the answer's id.
    std::map<QString, Offer> outcomes = {};
};

/// The best single purchase for a budget, a rate or a size in time. Without an income it also says where saving up
/// beats that; with one, the schedule does.
NeutralAdvice purchaseReport(const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format,
                             Progress& progress);

} // namespace tower::neutral
