#pragma once

#include "models/report/report.h"

namespace tower {

/// A report on a subject's inputs, with the inputs that would result from pressing each of its buttons.
template <typename Inputs>
struct Advice {
    struct Offer {
        QString answerId;
        AnswerAction action;
        Inputs inputs;
    };

    Report report;
    std::vector<Offer> offers = {};
};

} // namespace tower
