#include "models/wiki/judging/formula_reading.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/formula/shape.h"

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
            return partingAt(claim, sample, Text::tr("no value"));
        }
    }
    return {};
}

FormulaReading readAs(const QString& text, const Claim& claim, Claims& claims) {
    const QString key =
        QStringList{claim.subject, claim.formula, plainText(claim.samples->front().value), text}.join(u'\n');
    if (!claims.partings.contains(key)) {
        claims.partings.insert(key, firstParting(parseFormula(text, claim.variables, claim.rule->book), claim));
    }
    return {text, claims.partings[key]};
}

Terms termsAround(const FigureJudge& judge, const markup::Excerpt& place, qsizetype before, qsizetype after) {
    const QStringView all = judge.document.visible.text();
    ++judge.claims.looksAround;
    Terms terms;
    for (const QStringView side :
         {all.first(place.span().start).right(before), all.sliced(markup::endOf(place.span())).left(after)}) {
        for (const PageToken& token : tokensOf(side, judge.vocabulary)) {
            terms |= token.terms;
        }
    }
    return terms;
}

/// As in "d*0.39, rounded up. It never exceeds 99."
QString completed(const FigureJudge& judge, const Claim& claim, QString text, const markup::Excerpt& place) {
    static const QRegularExpression outer(R"(^(?:min\((\d+), )?(?:(round|ceil|floor)\()?)");
    constexpr qsizetype sentence = 200;
    constexpr qsizetype paragraph = 600;

    const auto parts = outer.match(claim.formula);
    if (parts.hasCaptured(2) && !text.contains(QRegularExpression("round|ceil|floor")) &&
        has(termsAround(judge, place, paragraph, paragraph), Role::Rounded)) {
        text = parts.captured(2) + u'(' + text + u')';
    }
    // A cap that the rule never reaches changes nothing.
    if (parts.hasCaptured(1) && !text.contains(u"min(") &&
        has(termsAround(judge, place, sentence, sentence), Role::Limit)) {
        text = "min(" + parts.captured(1) + ", " + text + u')';
    }
    return text;
}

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
    return inputs.isEmpty() ? Text::tr("The page's figure comes to %1.").arg(pageValue)
                            : Text::tr("First at %1, where the page gives %2 and the rule %3.")
                                  .arg(inputs.join(", "), pageValue, stepText(sample.value));
}

FormulaReading readFormula(const FigureJudge& judge, const Claim& claim, const QString& expression,
                           const markup::Excerpt& place) {
    if (expression.size() > maxFormulaLength) {
        throw InputError(Cause::BeyondLimit, Text::tr("This is too long for a figure or a formula."));
    }
    const auto textAs = [&](bool isPower) {
        return markup::formulaText(expression, claim.variables, judge.vocabulary.wording, judge.mark,
                                   isPower ? markup::Juxtaposition::Power : markup::Juxtaposition::Product);
    };
    // First as the rule would have it, then the other way.
    const bool hasPower = claim.rule->formula.text.contains(u'^');
    FormulaReading likelier = readAs(textAs(hasPower), claim, judge.claims);
    if (likelier.parting.isEmpty()) {
        return likelier;
    }
    for (const QString& text : {textAs(!hasPower), completed(judge, claim, likelier.formula, place)}) {
        if (FormulaReading other = readAs(text, claim, judge.claims); other.parting.isEmpty()) {
            return other;
        }
    }
    return likelier;
}

} // namespace tower::wiki
