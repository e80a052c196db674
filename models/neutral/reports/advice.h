#pragma once

#include "models/neutral/neutral_inputs.h"
#include "models/report/report.h"

namespace tower::neutral {

/// A report on the player's state, with the inputs that would result from pressing each of its buttons.
struct NeutralAdvice {
    struct Offer {
        QString answerId;
        AnswerAction action;
        NeutralInputs inputs;
    };

    Report report;
    std::vector<Offer> offers = {};
};

} // namespace tower::neutral
