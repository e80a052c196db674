#include "models/wiki/judging/mends.h"

#include "models/formula/evaluator.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/markup/expr_function.h"
#include "models/report/escaping.h"
#include "models/wiki/judging/formula_reading.h"

#include <QRegularExpression>

#include <ranges>

namespace tower::wiki {
namespace {

using ValueOf = std::function<std::optional<Number>(const QString&)>;

/// A whole number that, put in at this place, makes the expression come to the goal, as 4 does in 6*5 for 24.
std::optional<Number> solvedAt(const QString& expression, Span place, const Number& goal, const ValueOf& valueOf) {
    const auto atOne = valueOf(markup::Correction{place, "1000"}.appliedTo(expression));
    const auto atTwo = valueOf(markup::Correction{place, "2000"}.appliedTo(expression));
    if (!atOne || !atTwo || *atOne == *atTwo) {
        return std::nullopt;
    }
    const Number solution = ((goal - *atOne) / (*atTwo - *atOne) + 1) * 1000;
    return solution.isInteger() && solution.sign() >= 0 ? std::optional(solution) : std::nullopt;
}

class Mender {
public:
    Mender(const FigureJudge& judge, const Claim& claim, const markup::PageFigure& figure)
        : m_judge(judge), m_claim(claim), m_figure(figure) {}

    Mend mend() const {
        if (m_figure.core.textKind() == markup::TextKind::Computed) {
            return {ofExpr()};
        }
        const bool isExpression = m_figure.kind == markup::PageFigure::Kind::Expression;
        if (const auto fraction = isExpression ? asFraction() : std::nullopt) {
            return {m_figure.core.replacedBy(*fraction)};
        }
        if (Mend swapped = isExpression ? bySwap() : Mend(); swapped.correction) {
            return swapped;
        }
        // A row for several inputs that needs several values has no one figure to put in its place.
        if (m_claim.isComputed && !m_claim.formula.isEmpty() && !isExpression) {
            return {};
        }
        return {m_figure.core.replacedBy(replacement())};
    }

private:
    const Number& expected() const { return m_claim.samples->front().value; }

    /// The first change of one number that passes: to one of the rule's own, or else to whichever gives our figure.
    std::optional<std::pair<NumberInText, Number>>
    findSwap(const QString& expression, const ValueOf& valueOf,
             const std::function<bool(const QString&)>& passes) const {
        constexpr size_t mostTries = 400;
        const std::vector<NumberInText> theirs = numbersIn(expression);
        const std::vector<NumberInText> ours = numbersIn(
            m_claim.formula.isEmpty() && m_claim.isComputed ? m_claim.rule->formula.text : m_claim.formula);
        if (theirs.size() * (ours.size() + 1) > mostTries) {
            return std::nullopt;
        }
        const auto mends = [&](const NumberInText& wrong, const Number& right) {
            return right != wrong.value &&
                   passes(markup::Correction{wrong.span, plainText(right)}.appliedTo(expression));
        };
        for (const NumberInText& wrong : theirs) {
            for (const NumberInText& right : ours) {
                if (mends(wrong, right.value)) {
                    return std::pair(wrong, right.value);
                }
            }
        }
        for (const NumberInText& wrong : std::views::reverse(theirs)) {
            const auto right = !m_claim.formula.isEmpty() ? std::nullopt
                               : theirs.size() == 1       ? expected()
                                                          : solvedAt(expression, wrong.span, expected(), valueOf);
            if (right && mends(wrong, *right)) {
                return std::pair(wrong, *right);
            }
        }
        return std::nullopt;
    }

    /// The page's formula with all of the rule's numbers in their order, and the edit that makes it so.
    std::optional<std::pair<QString, markup::Correction>> withOurNumbers(QString written) const {
        const std::vector<NumberInText> theirs = numbersIn(written);
        const std::vector<NumberInText> ours = numbersIn(m_claim.formula);
        if (theirs.empty() || theirs.size() != ours.size()) {
            return std::nullopt;
        }
        const Span whole = m_figure.core.source();
        QString source = m_judge.document.source.mid(whole.start, whole.length);
        for (size_t index = theirs.size(); index-- > 0;) {
            const Span seen = theirs[index].span;
            const Span place = m_figure.core.mid(seen.start, seen.length).source();
            written.replace(seen.start, seen.length, plainText(ours[index].value));
            source.replace(place.start - whole.start, place.length, plainText(ours[index].value));
        }
        return std::pair(written, markup::Correction{whole, source});
    }

    Mend bySwap() const {
        const QString written = m_figure.core.text().toString();
        const auto read = [&](const QString& text) -> std::optional<FormulaReading> {
            try {
                return readFormula(m_judge, m_claim, text, m_figure.core);
            } catch (const InputError&) {
                return std::nullopt;
            }
        };
        const ValueOf valueOf = [&](const QString& text) -> std::optional<Number> {
            try {
                return evaluate(
                    parseFormula(read(text).value_or(FormulaReading()).formula, {}, m_claim.rule->book));
            } catch (const InputError&) {
                return std::nullopt;
            }
        };
        // With a point in its place, a decimal comma stays where it is in the text.
        static const QRegularExpression decimalComma(R"((?<=\d),(?=\d\d?(?!\d)))");
        const bool hasDecimalComma = written.contains(decimalComma) &&
                                     !read(written).value_or(FormulaReading()).formula.contains(decimalComma);
        const auto swap = findSwap(hasDecimalComma ? QString(written).replace(decimalComma, ".") : written, valueOf,
                                   [&](const QString& text) {
                                       const auto reading = read(text);
                                       return reading && reading->parting.isEmpty();
                                   });
        if (!swap) {
            const auto correction = withOurNumbers(written);
            const auto reading = correction ? read(correction->first) : std::nullopt;
            return reading && reading->parting.isEmpty() ? Mend{correction->second} : Mend();
        }
        const auto& [wrong, right] = *swap;
        return {m_figure.core.mid(wrong.span.start, wrong.span.length)
                    .replacedBy(plainText(right).replace(u'.', hasDecimalComma ? u',' : u'.')),
                std::pair(right, wrong.value)};
    }

    /// The wiki works the figure out, so the change has to be inside the #expr.
    std::optional<markup::Correction> ofExpr() const {
        const Span whole = m_figure.core.source();
        const QStringView call = QStringView(m_judge.document.source).sliced(whole.start, whole.length);
        const qsizetype start = call.indexOf(u':') + 1;
        if (m_figure.kind != markup::PageFigure::Kind::Number || !m_claim.formula.isEmpty() ||
            !call.endsWith(u"}}")) {
            return std::nullopt;
        }
        const ValueOf valueOf = [](const QString& text) {
            const auto shown = markup::renderedExpr(text);
            return shown ? std::optional(readNumber(*shown)) : std::nullopt;
        };
        const auto swap = findSwap(call.chopped(2).mid(start).toString(), valueOf, [&](const QString& text) {
            const auto shown = markup::renderedExpr(text);
            return shown && markup::readShownFigure(*shown).agreesWith(expected()) &&
                   (m_claim.isComputed || valueOf(text) == expected());
        });
        return swap ? std::optional(markup::Correction{
                          {whole.start + start + swap->first.span.start, swap->first.span.length},
                          plainText(swap->second)})
                    : std::nullopt;
    }

    /// An editor who writes 3/4 wants 2/3, not 0.6666667.
    std::optional<QString> asFraction() const {
        static const QRegularExpression fraction(R"(^\d+ ?/ ?\d+$)");
        const int mostParts = m_claim.formula.isEmpty() && !expected().isInteger() &&
                                      fraction.match(m_figure.core.text().toString()).hasMatch()
                                  ? 1000
                                  : 0;
        for (int parts = 2; parts <= mostParts; ++parts) {
            if (const Number count = expected() * parts; count.isInteger()) {
                return plainText(count) + u'/' + QString::number(parts);
            }
        }
        return std::nullopt;
    }

    QString formulaAsWritten() const {
        if (m_figure.core.textKind() == markup::TextKind::Math) {
            return wikiFormula(m_claim.formula)
                .replace("<sup>", "^{")
                .replace("</sup>", "}")
                .replace(" * ", " \\cdot ");
        }
        return m_judge.document.markup == markup::Markup::Wikitext &&
                       m_figure.core.textKind() == markup::TextKind::Plain
                   ? wikiFormula(m_claim.formula)
                   : m_claim.formula;
    }

    QString replacement() const {
        if (m_claim.absence != Claim::Absence::None) {
            return "∞";
        }
        if (!m_claim.formula.isEmpty()) {
            return formulaAsWritten();
        }
        if (m_figure.kind != markup::PageFigure::Kind::Number || m_figure.shown.unit.isZero()) {
            return markup::writtenLike(u"0", readNumber(stepText(expected()).remove(u'…')), m_judge.mark);
        }
        const Number& unit = m_figure.shown.unit;
        const Number rounded = (expected() / unit).round() * unit;
        return markup::writtenLike(m_figure.core.text(),
                                   m_claim.isComputed && !rounded.isZero() ? rounded : expected(), m_judge.mark);
    }

    const FigureJudge& m_judge;
    const Claim& m_claim;
    const markup::PageFigure& m_figure;
};

} // namespace

Mend mendOf(const FigureJudge& judge, const Claim& claim, const markup::PageFigure& figure) {
    return Mender(judge, claim, figure).mend();
}

} // namespace tower::wiki
