#include "models/neutral/schedule/schedule_problem.h"

namespace tower::neutral {

Number ScheduleProblem::untilVisit(const Number& wait) const {
    if (visitSeconds.isZero() || wait.isZero()) {
        return wait;
    }
    return ((elapsed + wait) / visitSeconds).ceil() * visitSeconds - elapsed;
}

std::optional<Number> ScheduleProblem::waitToPay(const Number& cost) const {
    if (cost <= resources) {
        return 0;
    }
    return income.isZero() ? std::nullopt : std::optional(untilVisit((cost - resources) / income));
}

Number ScheduleProblem::budgetBefore(const Number& wait) const {
    return resources + income * std::max(Number(0), untilVisit(wait) - visitSeconds);
}

} // namespace tower::neutral
