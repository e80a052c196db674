#pragma once

#include "models/markup/page_figure.h"
#include "models/wiki/compare/formula_comparison.h"
#include "models/wiki/finding.h"
#include "models/wiki/match/match.h"

namespace tower::wiki {

/// How one figure compares with one claim.
struct Comparison {
    enum class Result { Agrees, Differs, Uncertain, Unreadable, NotInRules };

    Result result = Result::Differs;
    ClaimPtr claim;
    markup::PageFigure figure;
    /// In place of the claim's text, for a range or a name. A correction puts it in.
    QString expectedInstead = {};
    /// Where two formulas first part, or why the figure cannot be read.
    QString remark = {};
    /// The page's side, unless it agrees or has no value.
    std::optional<PageValue> page = {};
    std::optional<ConstantSwap> swap = {};

    bool agrees() const { return result == Result::Agrees; }
    bool differs() const { return result == Result::Differs; }
    QString expected() const { return expectedInstead.isEmpty() ? claim->text() : expectedInstead; }
};

/// A mention with the fact that it is taken for. The third stage hands a list of these to the fourth.
struct ComparedFigure {
    Mention mention;
    /// Its fact is null for a name in a table of cards or abilities.
    Match match = {};
    /// Empty if the rules have no figure for it, as when the page gives no distance.
    std::optional<Comparison> comparison = {};
    Convention convention = {};
    /// The editor has said that none of the rules applies.
    bool isDisowned = false;
    /// Its words fit another fact as well, which has another value.
    bool isAmbiguous = false;
    /// It differs, but agrees as another fact, by another convention, or with the other decimal mark.
    bool agreesOtherwise = false;
    /// It is given for a level, and nothing shows whether the page counts levels from 0 or from 1.
    bool hasUnknownOrigin = false;
    /// It is the input of a row whose figures are right, in a table that seems to list where steps start.
    bool isThreshold = false;
};

/// Whether a figure such as 10² may be a 10 with the mark of a note.
bool mayEndInNoteMark(const markup::PageFigure& figure);

/// Holds one figure against the rules, by numbers alone.
class Comparer {
public:
    explicit Comparer(const Rulebook& book) : m_claims(book) {}

    const Rulebook& book() const { return m_claims.book(); }
    /// Empty for a blank, and where the rules have no figure for these inputs.
    std::optional<Comparison> compare(const Mention& mention, const Match& match, Convention convention = {});
    std::optional<Comparison> compare(const Mention& mention, const ClaimPtr& claim);

private:
    ClaimPtr claimFor(const Mention& mention, const Match& match, Convention convention);
    void compareExpression(Comparison& comparison, const Mention& mention);

    Claims m_claims;
    FormulaComparer m_formulas;
};

} // namespace tower::wiki
