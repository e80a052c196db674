#pragma once

#include "models/wiki/judging/figure_judge.h"

namespace tower::wiki {

/// Powers with a fraction in the exponent are not exact, so two ways to write one can part in the last bits.
bool sameValue(const Number& left, const Number& right);
QString partingAt(const Claim& claim, const Sample& sample, const QString& pageValue);

/// An expression on a page, held against a claim.
struct FormulaReading {
    /// In our formula language.
    QString formula;
    /// Empty if they agree everywhere.
    QString parting = {};
};

/// The words around `place` may supply the rounding or the cap that the expression leaves out. Throws InputError if
/// it is no formula.
FormulaReading readFormula(const FigureJudge& judge, const Claim& claim, const QString& expression,
                           const markup::Excerpt& place);

} // namespace tower::wiki
