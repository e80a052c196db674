#pragma once

#include "models/common/progress.h"
#include "models/report/report.h"
#include "models/rulebook/rulebook.h"

namespace tower {

struct FormulaInputs {
    static constexpr qint64 furthest = 1'000'000'000'000;

    QString formula = "round(d*0.381+1)";
    QString other = "adventure.enemy.health(d)";
    QString variable = "d";
    qint64 from = 0;
    qint64 to = 256;
    Number step = 1;
    QString observed;

    bool operator==(const FormulaInputs&) const = default;
};

/// A formula over a range: against a second one, against observed values, and where rounding decides.
Report formulaReport(const RulebookPtr& book, const FormulaInputs& inputs, const NumberFormat& format,
                     Progress& progress);

} // namespace tower
