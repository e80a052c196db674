#pragma once

#include "models/formula/number.h"

#include <QString>

namespace tower::fit {

struct FormulaInputs {
    static constexpr qint64 furthest = 1'000'000'000'000;

    QString formula = "round(d*0.381+1)";
    QString other = "adventure.enemy.health(d)";
    QString variable = "d";
    qint64 from = 0;
    qint64 to = 256;
    Number step = 1;
    QString observed;
    /// This is the shape that the Fit page tries. If it is empty, the usual ones are tried.
    QString shape = {};
    /// These are the headings of the columns that the observations were taken from, if they had any.
    QString inputColumn = {};
    QString valueColumn = {};

    bool operator==(const FormulaInputs&) const = default;

    static void visit(auto& fields, auto& inputs) {
        fields.text("formula.text", inputs.formula);
        fields.text("formula.second", inputs.other);
        fields.text("formula.variable", inputs.variable);
        fields.count("formula.from", inputs.from, -furthest, furthest);
        fields.count("formula.to", inputs.to, -furthest, furthest);
        fields.amount("formula.step", inputs.step);
        fields.text("formula.observed", inputs.observed);
        fields.text("formula.shape", inputs.shape);
        fields.text("formula.input_column", inputs.inputColumn);
        fields.text("formula.value_column", inputs.valueColumn);
    }
};

} // namespace tower::fit
