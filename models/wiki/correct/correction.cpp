#include "models/wiki/correct/correction.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/report/escaping.h"

#include <QRegularExpression>

namespace tower::wiki {
namespace {

using FigureKind = markup::PageFigure::Kind;

/// Why nothing may be changed at this figure, whoever asks. Empty if it may.
QString whyUntouchable(const Comparison& comparison, bool isNewerThanRule) {
    const markup::TextKind kind = comparison.figure.core.textKind();
    if (isNewerThanRule) {
        return WikiPaneText::tr("This revision is newer than the rule, so the page is probably right.");
    }
    if (kind == markup::TextKind::Computed) {
        return WikiPaneText::tr(
            "The wiki works this figure out, so change its #expr or its call by hand. MediaWiki rounds a half up, "
            "and the game to the even number.");
    }
    if (kind == markup::TextKind::TemplateArgument || kind == markup::TextKind::Quoted ||
        mayEndInNoteMark(comparison.figure)) {
        return WikiPaneText::tr("If it is wrong, change it by hand.");
    }
    return {};
}

/// An editor who writes 3/4 wants 2/3, and not 0.6666667.
std::optional<QString> asFraction(const Comparison& comparison) {
    constexpr int largestDenominator = 1000;
    static const QRegularExpression fraction(R"(^\d+ ?/ ?\d+$)");
    const Claim& claim = *comparison.claim;
    if (!claim.formula.isEmpty() || claim.value().isInteger() ||
        !fraction.match(comparison.figure.core.text().toString()).hasMatch()) {
        return std::nullopt;
    }
    for (int denominator = 2; denominator <= largestDenominator; ++denominator) {
        if (const Number numerator = claim.value() * denominator; numerator.isInteger()) {
            return plainText(numerator) + u'/' + QString::number(denominator);
        }
    }
    return std::nullopt;
}

QString formulaInMarkup(const markup::Document& document, const Comparison& comparison) {
    const QString& formula = comparison.claim->formula;
    const markup::TextKind kind = comparison.figure.core.textKind();
    if (kind == markup::TextKind::Math) {
        return wikiFormula(formula).replace("<sup>", "^{").replace("</sup>", "}").replace(" * ", " \\cdot ");
    }
    return document.markup == markup::Markup::Wikitext && kind == markup::TextKind::Plain ? wikiFormula(formula)
                                                                                          : formula;
}

/// The rule's value, to the precision and in the notation of the page's number.
QString numberLike(const Comparison& comparison, DecimalMark mark) {
    const Claim& claim = *comparison.claim;
    const markup::PageFigure& figure = comparison.figure;
    if (figure.kind != FigureKind::Number || figure.shown.unit.isZero()) {
        return markup::writtenLike(u"0", readNumber(stepText(claim.value()).remove(u'…')), mark);
    }
    const Number rounded = (claim.value() / figure.shown.unit).round() * figure.shown.unit;
    return markup::writtenLike(figure.core.text(), claim.isComputed && !rounded.isZero() ? rounded : claim.value(),
                               mark);
}

} // namespace

CorrectionOffer offerCorrection(const markup::Document& document, const ComparedFigure& figure,
                                bool isNewerThanRule) {
    const Comparison& comparison = *figure.comparison;
    const Claim& claim = *comparison.claim;
    const markup::Excerpt& written = comparison.figure.core;
    const FigureKind kind = comparison.figure.kind;
    if (QString why = whyUntouchable(comparison, isNewerThanRule); !why.isEmpty()) {
        return {.whyNone = std::move(why)};
    }
    if (!comparison.expectedInstead.isEmpty()) {
        return {written.replacedBy(comparison.expectedInstead)};
    }
    if (claim.absence == Claim::Absence::Unlimited) {
        return {written.replacedBy("∞"), kind == FigureKind::Number};
    }
    if (const auto fraction = asFraction(comparison)) {
        return {written.replacedBy(*fraction), true};
    }
    if (const std::optional<ConstantSwap>& swap = comparison.swap) {
        const QString constant = plainText(swap->ruleValue).replace(u'.', swap->hasDecimalComma ? u',' : u'.');
        return {written.mid(swap->span.start, swap->span.length).replacedBy(constant), true};
    }
    if (claim.formula.isEmpty()) {
        return {written.replacedBy(numberLike(comparison, figure.mention.mark)), kind == FigureKind::Number};
    }
    // A row for several inputs needs several values, so no one number can take the place of the page's.
    if (claim.isComputed && kind != FigureKind::Expression) {
        return {};
    }
    return {written.replacedBy(formulaInMarkup(document, comparison))};
}

} // namespace tower::wiki
