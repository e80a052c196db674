// Working on a formula's text, for edits that should leave the rest of it as it was written.
#pragma once

#include "models/formula/formula.h"

#include <map>

namespace tower {

struct NumberInText {
    Span span;
    Number value;
};

/// Plain numbers with a point, outside names. The text need not be a valid formula.
std::vector<NumberInText> numbersIn(const QString& text);

bool usesVariables(const Formula& formula);

/// A formula that is one call of steps on its first variable.
struct StepTable {
    QString variable;
    /// Each start, with the text of its value.
    std::map<Number, QString> steps;

    static std::optional<StepTable> of(const Formula& formula);
    QString text() const;
};

/// The text with these in place of its variables, in their order. An empty one leaves its variable as it is.
QString withVariablesAs(const Formula& formula, const QStringList& replacements);

} // namespace tower
