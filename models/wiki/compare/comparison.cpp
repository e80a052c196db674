#include "models/wiki/compare/comparison.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

using Kind = markup::PageFigure::Kind;
using Result = Comparison::Result;

bool shows(const markup::ShownFigure& shown, const Number& value, const Claim& claim) {
    if (sameValue(shown.value, value)) {
        return true;
    }
    // Four digits are a rounding. Fewer, in a stated figure, are another figure.
    const bool hasFourDigits = shown.value.abs() >= shown.unit * 1000;
    if ((claim.isComputed || hasFourDigits) && shown.agreesWith(value)) {
        return true;
    }
    if (!claim.isComputed || !hasFourDigits || value.isZero()) {
        return false;
    }
    // A price may be rounded up, and a spreadsheet's fifteenth digit is noise.
    constexpr double noise = 1e-14;
    const Number above = shown.value - value;
    return (claim.isPrice && above.sign() > 0 && above < shown.unit) || (above / value).abs().toDouble() < noise;
}

void compareNumber(Comparison& comparison) {
    const Claim& claim = *comparison.claim;
    const markup::ShownFigure& shown = comparison.figure.shown;
    const auto parting = std::ranges::find_if(
        *claim.samples, [&](const Sample& sample) { return !shows(shown, sample.value, claim); });
    if (claim.absence == Claim::Absence::None && parting == claim.samples->end()) {
        comparison.result = Result::Agrees;
        return;
    }
    if (!claim.formula.isEmpty()) {
        comparison.remark = partingAt(claim, *parting, stepText(shown.value));
    }
    comparison.page = PageValue{plainText(shown.value), shown.value, std::pair(claim.value(), shown.value)};
}

/// Compares a cell such as "1-2" in a row for distances 1 to 3.
void compareRange(Comparison& comparison, const QString& first, const QString& last, DecimalMark mark) {
    const Claim& claim = *comparison.claim;
    if (!claim.isComputed) {
        throw InputError(Cause::Syntax, WikiPaneText::tr("This is a range, where the rules have one figure."));
    }
    const Number& end = claim.samples->back().value;
    if (shows(markup::readShownFigure(first, mark), claim.value(), claim) &&
        shows(markup::readShownFigure(last, mark), end, claim)) {
        comparison.result = Result::Agrees;
    }
    comparison.expectedInstead =
        stepText(claim.value()) + (end == claim.value() ? QString() : u'–' + stepText(end));
}

QString unreadableRemark(const InputError& error, const Claim& claim) {
    const bool isFromParser = error.span() || error.cause() == Cause::UnknownName;
    if (!isFromParser) {
        return error.message();
    }
    if (claim.formula.isEmpty()) {
        return WikiPaneText::tr("A number belongs here, and we cannot read this as one.");
    }
    return Text::
        tr("We cannot read this as a formula. It may use numbers, arithmetic, round, ceil, floor, min, max and %1.")
            .arg(claim.variables.join(", "));
}

} // namespace

bool mayEndInNoteMark(const markup::PageFigure& figure) {
    static const QRegularExpression marked(R"(^[\d.,]+(?:\^\(\d\d?\)|[⁰¹²³⁴-⁹]+)$)");
    return figure.kind == Kind::Expression &&
           marked.match(figure.core.text().left(maxFormulaLength).toString()).hasMatch();
}

ClaimPtr Comparer::claimFor(const Mention& mention, const Match& match, Convention convention) {
    const Fact& fact = *match.fact;
    const Inputs& inputs = *mention.inputs;
    if (!fact.input) {
        return m_claims.of(fact.target);
    }
    if (inputFor(fact, inputs)) {
        return m_claims.at(fact, inputs, hasConventions(fact, inputs) ? convention : Convention());
    }
    Inputs assumed;
    const bool isUsersChoice = match.basis == Match::Basis::Pairing || isOwnRule(fact.target.rule->id);
    if (isUsersChoice && inputs.firstColumn && mention.cell && mention.cell->column > 0) {
        assumed[*fact.input] = inputs.firstColumn;
        return m_claims.at(fact, assumed);
    }
    const QStringView text = mention.written.text();
    const bool mayBeFormula = has(mention.context->form, Role::Formula) ||
                              (mention.isWhole && match.basis != Match::Basis::Words &&
                               std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); }));
    if (!mayBeFormula) {
        return nullptr;
    }
    // A formula without steps, for a rule that has them, is about its last step.
    if (const auto table = StepTable::of(fact.target.rule->formula); table && !text.contains(u"steps")) {
        assumed[*fact.input] = Input{table->steps.rbegin()->first, std::nullopt, {}};
        return m_claims.at(fact, assumed);
    }
    return m_claims.of(fact.target);
}

std::optional<Comparison> Comparer::compare(const Mention& mention, const Match& match, Convention convention) {
    return compare(mention, claimFor(mention, match, convention));
}

std::optional<Comparison> Comparer::compare(const Mention& mention, const ClaimPtr& claim) {
    if (!claim) {
        return std::nullopt;
    }
    Comparison comparison{Result::Differs, claim,
                          markup::readPageFigure(mention.written, markup::Wording::builtIn(), mention.mark)};
    const markup::PageFigure& figure = comparison.figure;
    if (figure.kind == Kind::Blank) {
        return std::nullopt;
    }
    if (mention.written.text().contains(QChar::ReplacementCharacter)) {
        comparison.result = Result::Unreadable;
        comparison.remark = WikiPaneText::tr("A sign in this figure could not be read. Save the file as UTF-8.");
    } else if (figure.core.text().contains(markup::unknownText)) {
        comparison.result = Result::Unreadable;
        comparison.remark = WikiPaneText::tr("Only the wiki can tell what this template shows.");
    } else if (figure.kind == Kind::Doubtful) {
        comparison.result = Result::Uncertain;
    } else if (figure.kind == Kind::Unlimited) {
        comparison.result = claim->absence == Claim::Absence::Unlimited ? Result::Agrees : Result::Differs;
        if (claim->rule->kind == Rule::Kind::List) {
            comparison.page = PageValue();
        }
    } else if (figure.kind == Kind::Number) {
        compareNumber(comparison);
    } else {
        try {
            compareExpression(comparison, mention);
        } catch (const InputError& error) {
            comparison.result = Result::Unreadable;
            comparison.remark = unreadableRemark(error, *claim);
        }
    }
    if (claim->absence == Claim::Absence::Unknown) {
        comparison.result = comparison.differs() ? Result::NotInRules : comparison.result;
        comparison.remark = WikiPaneText::tr("The rules do not know this figure.");
    }
    return comparison;
}

void Comparer::compareExpression(Comparison& comparison, const Mention& mention) {
    static const QRegularExpression range(R"(^(\d[\d.,]{0,30}) ?[-–] ?(\d[\d.,]{0,30})$)");
    const Claim& claim = *comparison.claim;
    const QString written = comparison.figure.core.text().left(maxFormulaLength + 1).toString();
    if (const auto ends = range.match(written); ends.hasMatch()) {
        compareRange(comparison, ends.captured(1), ends.captured(2), mention.mark);
        return;
    }
    const FormulaComparison formula = m_formulas.compare(written, claim, mention.mark, mention.context->mentioned);
    if (claim.absence == Claim::Absence::None && formula.parting.isEmpty()) {
        comparison.result = Result::Agrees;
        return;
    }
    PageValue page{formula.formula};
    if (claim.variables.isEmpty()) {
        page.number = evaluate(parseFormula(formula.formula, {}, &book()));
    }
    if (formula.swap) {
        page.swap = {formula.swap->ruleValue, formula.swap->pageValue};
    }
    comparison.remark = formula.parting;
    comparison.page = page;
    comparison.swap = formula.swap;
}

} // namespace tower::wiki
