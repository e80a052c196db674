#pragma once

#include "models/wiki/compare/claims.h"

#include <QHash>

#include <variant>

namespace tower::wiki {

/// The one number of a page's formula whose change would make it agree with the rule.
struct ConstantSwap {
    /// Its place in the formula as the page shows it.
    Span span;
    Number pageValue;
    Number ruleValue;
    bool hasDecimalComma = false;
};

struct FormulaComparison {
    /// The page's formula in our language.
    QString formula;
    /// Where it first parts from the rule, in words. Empty if the two agree.
    QString parting;
    std::optional<ConstantSwap> swap = {};
};

/// Compares formulas by their values. "19*d/50+1, rounded" agrees with round(d*0.38+1), while round(d*0.381+1)
/// first parts from it at d = 25, and would agree with 0.38 in place of 0.381.
class FormulaComparer {
public:
    /// `nearby` are the terms around the formula, which may say that it is rounded or capped. Throws InputError if
    /// the text is no formula.
    FormulaComparison compare(const QString& written, const Claim& claim, DecimalMark mark, const Terms& nearby);

private:
    /// Comparing takes hundreds of evaluations, and the revisions of a page repeat its formulas.
    QHash<QString, std::variant<FormulaComparison, InputError>> m_known;
};

/// Whether two values are equal, but for the noise of a float.
bool sameValue(const Number& left, const Number& right);
/// Such as "First at d = 25, where the page gives 11 and the rule 10."
QString partingAt(const Claim& claim, const Sample& sample, const QString& pageValue);

} // namespace tower::wiki
