// These functions work on a formula's text, for edits that should leave the rest of it as it was written.
#pragma once

#include "models/formula/formula.h"

#include <map>

namespace tower {

struct NumberInText {
    Span span;
    Number value;
};

/// Finds the plain numbers, such as 12 or 0.38, that are not part of a name. The text need not be a valid formula.
std::vector<NumberInText> numbersIn(const QString& text);

bool usesVariables(const Formula& formula);

/// A formula that consists of one call of `steps` on a variable, such as steps(d, 0: 1, 10: 2).
struct StepTable {
    QString variable;
    /// This maps each step's start to the text of its value.
    std::map<Number, QString> steps;
    /// A formula with semicolons keeps them, since its values may have decimal commas.
    QString separator = ", ";

    static std::optional<StepTable> of(const Formula& formula);
    QString text() const;
};

/// Returns the formula's text with each variable replaced by the text at the same index. An empty replacement
/// leaves its variable as it is. A * or brackets are added where needed: 2d with "-3" gives 2*(-3).
QString withVariablesAs(const Formula& formula, const QStringList& replacements);

} // namespace tower
