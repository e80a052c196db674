#include "models/wiki/compare/formula_comparison.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/formula/shape.h"
#include "models/markup/page_figure.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

/// A formula's own steps may lie between the rule's samples.
std::vector<Sample> withStepsOf(const Formula& formula, const Claim& claim) {
    std::vector<Sample> samples = *claim.samples;
    const auto firstInput = [](const Sample& sample) { return sample.inputs.front(); };
    for (const Number& start : breakpointsOf(formula)) {
        for (const Number& input : {start.ceil() - 1, start.ceil()}) {
            const auto next = std::ranges::upper_bound(samples, input, std::less(), firstInput);
            if (next != samples.begin() && next != samples.end()) {
                samples.insert(next, {{input}, (*claim.rule)({input})});
            }
        }
    }
    return samples;
}

QString firstParting(const Formula& formula, const Claim& claim) {
    const bool hasSteps = claim.variables.size() == 1 && formula.text.contains("steps");
    const std::vector<Sample> extended = hasSteps ? withStepsOf(formula, claim) : std::vector<Sample>();
    for (const Sample& sample : hasSteps ? extended : *claim.samples) {
        try {
            const auto inputs = std::span(sample.inputs).first(static_cast<size_t>(claim.variables.size()));
            if (const Number value = evaluate(formula, inputs); !sameValue(value, sample.value)) {
                return partingAt(claim, sample, stepText(value));
            }
        } catch (const InputError&) {
            return partingAt(claim, sample, WikiPaneText::tr("no value"));
        }
    }
    return {};
}

class FormulaReader {
public:
    FormulaReader(const Claim& claim, DecimalMark mark, const Terms& nearby)
        : m_claim(claim), m_mark(mark), m_nearby(nearby) {}

    std::variant<FormulaComparison, InputError> outcomeOf(const QString& written) const {
        try {
            FormulaComparison comparison = read(written);
            if (!comparison.parting.isEmpty()) {
                comparison.swap = findSwap(written, comparison.formula);
            }
            return comparison;
        } catch (const InputError& error) {
            return error;
        }
    }

private:
    /// A formula is wrong only if it is wrong however it is read. Then the likeliest reading is the result.
    FormulaComparison read(const QString& written) const {
        // In 1.2lvl a superscript was lost in copying, and in 0.38d a sign. The rule shows which is likelier.
        using markup::Juxtaposition;
        const bool hasPower = m_claim.rule->formula.text.contains(u'^');
        FormulaComparison likeliest =
            compared(translated(written, hasPower ? Juxtaposition::Power : Juxtaposition::Product));
        if (likeliest.parting.isEmpty()) {
            return likeliest;
        }
        const QString otherReading = translated(written, hasPower ? Juxtaposition::Product : Juxtaposition::Power);
        for (const QString& text : {otherReading, completed(likeliest.formula)}) {
            if (text != likeliest.formula) {
                if (FormulaComparison other = compared(text); other.parting.isEmpty()) {
                    return other;
                }
            }
        }
        return likeliest;
    }

    /// Tries each of the rule's numbers in place of each of the page's.
    std::optional<ConstantSwap> findSwap(QString written, const QString& asRead) const {
        constexpr size_t mostTries = 400;
        // With a point in its place, a decimal comma keeps its position in the text.
        static const QRegularExpression decimalComma(R"((?<=\d),(?=\d\d?(?!\d)))");
        const bool hasDecimalComma = written.contains(decimalComma) && !asRead.contains(decimalComma);
        if (hasDecimalComma) {
            written.replace(decimalComma, ".");
        }
        const std::vector<NumberInText> theirs = numbersIn(written);
        const bool isWorkedExample = m_claim.formula.isEmpty() && m_claim.isComputed;
        const std::vector<NumberInText> ours =
            numbersIn(isWorkedExample ? m_claim.rule->formula.text : m_claim.formula);
        if (theirs.size() * ours.size() > mostTries) {
            return std::nullopt;
        }
        for (const NumberInText& wrong : theirs) {
            for (const NumberInText& right : ours) {
                if (right.value != wrong.value &&
                    agrees(markup::Correction{wrong.span, plainText(right.value)}.appliedTo(written))) {
                    return ConstantSwap{wrong.span, wrong.value, right.value, hasDecimalComma};
                }
            }
        }
        return std::nullopt;
    }

    QString translated(const QString& written, markup::Juxtaposition juxtaposition) const {
        return markup::formulaText(written, m_claim.variables, markup::Wording::builtIn(), m_mark, juxtaposition);
    }

    FormulaComparison compared(const QString& text) const {
        return {text, firstParting(parseFormula(text, m_claim.variables, m_claim.rule->book), m_claim)};
    }

    bool agrees(const QString& written) const {
        try {
            return read(written).parting.isEmpty();
        } catch (const InputError&) {
            return false;
        }
    }

    /// Adds the rule's rounding and cap where the page gives them in words: "d*0.39, rounded up, up to a limit".
    QString completed(QString text) const {
        static const QRegularExpression outer(R"(^(?:min\((\d+), )?(?:(round|ceil|floor)\()?)");
        static const QRegularExpression rounding("round|ceil|floor");
        const auto parts = outer.match(m_claim.formula);
        if (parts.hasCaptured(2) && !text.contains(rounding) && has(m_nearby, Role::Rounded)) {
            text = parts.captured(2) + u'(' + text + u')';
        }
        if (parts.hasCaptured(1) && !text.contains(u"min(") && has(m_nearby, Role::Limit)) {
            text = "min(" + parts.captured(1) + ", " + text + u')';
        }
        return text;
    }

    const Claim& m_claim;
    DecimalMark m_mark;
    Terms m_nearby;
};

} // namespace

bool sameValue(const Number& left, const Number& right) {
    static const Number noise = Number::fromDigits("1", -25);
    return left == right || (!(left.isExact() && right.isExact()) && (left - right).abs() <= right.abs() * noise);
}

QString partingAt(const Claim& claim, const Sample& sample, const QString& pageValue) {
    QStringList inputs;
    for (const QString& variable : claim.variables) {
        inputs += variable + " = " + stepText(sample.inputs.at(static_cast<size_t>(inputs.size())));
    }
    return inputs.isEmpty() ? WikiPaneText::tr("The page's figure comes to %1.").arg(pageValue)
                            : WikiPaneText::tr("First at %1, where the page gives %2 and the rule %3.")
                                  .arg(inputs.join(", "), pageValue, stepText(sample.value));
}

FormulaComparison FormulaComparer::compare(const QString& written, const Claim& claim, DecimalMark mark,
                                           const Terms& nearby) {
    constexpr qsizetype mostKept = 5000;
    if (written.size() > maxFormulaLength) {
        throw InputError(Cause::BeyondLimit, WikiPaneText::tr("This is too long for a figure or a formula."));
    }
    const QString circumstances =
        QString::asprintf("%d%d%d", static_cast<int>(mark), has(nearby, Role::Rounded), has(nearby, Role::Limit));
    const QString key = QStringList{claim.subject, claim.text(), circumstances, written}.join(u'\n');
    auto known = m_known.constFind(key);
    if (known == m_known.constEnd()) {
        if (m_known.size() == mostKept) {
            m_known.clear();
        }
        known = m_known.insert(key, FormulaReader(claim, mark, nearby).outcomeOf(written));
    }
    if (const auto* error = std::get_if<InputError>(&*known)) {
        throw InputError(*error);
    }
    return std::get<FormulaComparison>(*known);
}

} // namespace tower::wiki
