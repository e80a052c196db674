#include "models/wiki/figure_judge.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/formula/shape.h"
#include "models/report/escaping.h"

#include <algorithm>

namespace tower {
namespace {

/// Powers with a fraction in the exponent are not exact, so two ways to write one can part in the last bits.
bool sameValue(const Number& left, const Number& right) {
    static const Number noise = Number::fromDigits("1", -25);
    return left == right || (!(left.isExact() && right.isExact()) && (left - right).abs() <= right.abs() * noise);
}

bool shows(const ShownFigure& shown, const Number& value, bool isComputed) {
    // Four digits are a rounding; fewer, in a stated figure, are another figure.
    const bool mayBeRounded = isComputed || shown.value.abs() >= shown.unit * 1000;
    return sameValue(shown.value, value) || (mayBeRounded && shown.agreesWith(value));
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

/// One reading of an expression, against the claim.
struct Reading {
    Formula formula;
    /// Empty if they agree everywhere.
    QString parting = {};
};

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

Reading readAs(const QString& text, const Claim& claim, Claims& claims) {
    const Formula formula = parseFormula(text, claim.variables, claim.rule->book);
    if (claim.formula.isEmpty()) {
        return {formula, firstParting(formula, claim)};
    }
    const QString key = QStringList{claim.subject, claim.formula, text}.join(u'\n');
    if (!claims.partings.contains(key)) {
        claims.partings.insert(key, firstParting(formula, claim));
    }
    return {formula, claims.partings[key]};
}

class Hearing {
public:
    Hearing(const FigureJudge& judge, const Claim& claim, const PageFigure& figure, Finding& finding)
        : m_judge(judge), m_claim(claim), m_figure(figure), m_finding(finding) {}

    void reach() {
        using Kind = PageFigure::Kind;
        if (m_figure.core.text().contains(unknownText)) {
            m_finding.remark = Text::tr("Only the wiki can tell what this template shows.");
            conclude(Status::Unreadable, std::nullopt);
        } else if (m_figure.kind == Kind::Doubtful) {
            conclude(Status::Uncertain, std::nullopt);
        } else if (m_figure.kind == Kind::Unlimited) {
            const bool canAdopt = m_claim.rule->kind == Rule::Kind::List;
            conclude(m_claim.absence == Claim::Absence::Unlimited ? Status::Agrees : Status::Differs,
                     canAdopt ? std::optional(PageValue()) : std::nullopt);
        } else if (m_figure.kind == Kind::Number) {
            judgeNumber();
        } else {
            try {
                judgeExpression();
            } catch (const InputError& error) {
                // Its column would count in our translation of the text, which the reader never sees.
                m_finding.remark = error.span() ? error.message().section(": ", 1) : error.message();
                conclude(Status::Unreadable, std::nullopt);
            }
        }
    }

private:
    const Number& expected() const { return m_claim.samples->front().value; }
    bool isKnown() const { return m_claim.absence == Claim::Absence::None; }

    void judgeNumber() {
        const Number& value = m_figure.shown.value;
        const auto parting = std::ranges::find_if(*m_claim.samples, [&](const Sample& sample) {
            return !shows(m_figure.shown, sample.value, m_claim.isComputed);
        });
        const bool agrees = isKnown() && parting == m_claim.samples->end();
        if (!agrees && !m_claim.formula.isEmpty()) {
            m_finding.remark = partingAt(m_claim, *parting, stepText(value));
        }
        conclude(agrees ? Status::Agrees : Status::Differs,
                 PageValue{plainText(value), value, std::pair(expected(), value)});
    }

    /// First as the rule would have it, then the other way.
    Reading readingOf(const QString& expression) const {
        const bool hasPower = m_claim.rule->formula.text.contains(u'^');
        const auto textAs = [&](bool power) {
            return formulaText(expression, m_claim.variables, m_judge.layouts.wording, m_judge.mark,
                               power ? Touching::Power : Touching::Product);
        };
        Reading likelier = readAs(textAs(hasPower), m_claim, m_judge.claims);
        if (!likelier.parting.isEmpty() && textAs(!hasPower) != likelier.formula.text) {
            if (Reading other = readAs(textAs(!hasPower), m_claim, m_judge.claims); other.parting.isEmpty()) {
                return other;
            }
        }
        return likelier;
    }

    /// Such as "1-2" in a row for distances 1 to 3.
    void judgeRange(const QString& first, const QString& last) {
        if (!m_claim.isComputed) {
            throw InputError(Cause::Syntax, Text::tr("This is a range, where the rules have one figure."));
        }
        const Number& end = m_claim.samples->back().value;
        const bool agrees = shows(readShownFigure(first, m_judge.mark), expected(), true) &&
                            shows(readShownFigure(last, m_judge.mark), end, true);
        m_finding.status = agrees ? Status::Agrees : Status::Differs;
        m_finding.expected = stepText(expected()) + (end == expected() ? QString() : u'–' + stepText(end));
        if (!agrees) {
            m_finding.correction = m_judge.correction(m_figure.core, m_finding.expected);
        }
    }

    void judgeExpression() {
        const QString& expression = m_figure.core.text();
        if (expression.size() > maxFormulaLength) {
            throw InputError(Cause::BeyondLimit, Text::tr("This is too long for a figure or a formula."));
        }
        static const QRegularExpression range(R"(^(\d[\d.,]{0,30}) ?[-–] ?(\d[\d.,]{0,30})$)");
        if (const auto ends = range.match(expression); ends.hasMatch()) {
            judgeRange(ends.captured(1), ends.captured(2));
            return;
        }
        const Reading reading = readingOf(expression);
        if (isKnown() && reading.parting.isEmpty()) {
            conclude(Status::Agrees, std::nullopt);
            return;
        }
        PageValue page{reading.formula.text};
        if (m_claim.variables.isEmpty()) {
            page.number = evaluate(reading.formula);
        }
        m_finding.remark = reading.parting;
        findSwap(expression, page);
        conclude(Status::Differs, page);
    }

    bool mends(const QString& expression) const {
        try {
            return readingOf(expression).parting.isEmpty();
        } catch (const InputError&) {
            return false;
        }
    }

    /// Looks for the one number whose change mends the formula, so that the editor's way of writing it stays.
    void findSwap(const QString& expression, PageValue& page) {
        constexpr size_t mostTries = 400;
        const bool hasDecimalComma = expression.contains(u',') && !page.formula.contains(u',');
        const std::vector<NumberInText> theirs =
            numbersIn(hasDecimalComma ? QString(expression).replace(u',', u'.') : expression);
        const std::vector<NumberInText> ours = numbersIn(m_claim.formula);
        if (theirs.size() * ours.size() > mostTries) {
            return;
        }
        for (const NumberInText& wrong : theirs) {
            for (const NumberInText& right : ours) {
                const Correction edit{wrong.span,
                                      plainText(right.value).replace(u'.', hasDecimalComma ? u',' : u'.')};
                if (right.value != wrong.value && mends(edit.appliedTo(expression))) {
                    page.swap = hasDecimalComma ? std::nullopt : std::optional(std::pair(right.value, wrong.value));
                    m_finding.correction =
                        m_judge.correction(m_figure.core.mid(wrong.span.start, wrong.span.length), edit.text);
                    return;
                }
            }
        }
    }

    QString formulaAsWritten() const {
        const Region* region = m_judge.document.regionAround(m_figure.core.source().start);
        if (region && region->kind == Region::Kind::Math) {
            return wikiFormula(m_claim.formula)
                .replace("<sup>", "^{")
                .replace("</sup>", "}")
                .replace(" * ", " \\cdot ");
        }
        const bool isPlain = m_judge.document.separator || (region && region->kind == Region::Kind::Literal);
        return isPlain ? m_claim.formula : wikiFormula(m_claim.formula);
    }

    QString replacement() const {
        if (!isKnown()) {
            return "∞";
        }
        if (!m_claim.formula.isEmpty()) {
            return formulaAsWritten();
        }
        // An editor who writes 3/4 wants 2/3, not 0.6666667.
        static const QRegularExpression fraction(R"(^\d+ ?/ ?\d+$)");
        const int mostParts = fraction.match(m_figure.core.text()).hasMatch() && !expected().isInteger() ? 1000 : 0;
        for (int parts = 2; parts <= mostParts; ++parts) {
            if (const Number count = expected() * parts; count.isInteger()) {
                return plainText(count) + u'/' + QString::number(parts);
            }
        }

        if (m_figure.kind != PageFigure::Kind::Number || m_figure.shown.unit.isZero()) {
            return writtenLike("0", readNumber(stepText(expected()).remove(u'…')), m_judge.mark);
        }
        const Number& unit = m_figure.shown.unit;
        const Number rounded = (expected() / unit).round() * unit;
        const bool keepsPrecision = m_claim.isComputed && !rounded.isZero();
        return writtenLike(m_figure.core.text(), keepsPrecision ? rounded : expected(), m_judge.mark);
    }

    void conclude(Status status, const std::optional<PageValue>& page) {
        const bool unknown = m_claim.absence == Claim::Absence::Unknown;
        m_finding.status = unknown && status == Status::Differs ? Status::NotCovered : status;
        if (unknown) {
            m_finding.remark = Text::tr("The rules do not know this figure.");
        } else {
            m_finding.expected = !isKnown()                  ? "∞"
                                 : m_claim.formula.isEmpty() ? plainText(expected())
                                                             : m_claim.formula;
        }
        if (status == Status::Agrees) {
            return;
        }
        // A row for several inputs that needs several values has no one figure to put in its place.
        const bool needsRows =
            m_claim.isComputed && !m_claim.formula.isEmpty() && m_figure.kind != PageFigure::Kind::Expression;
        const bool isWorkedOut = m_judge.document.at(m_figure.core.source()).contains(u"{{#");
        if (isWorkedOut && status == Status::Differs) {
            m_finding.correction.reset();
            m_finding.remark = Text::tr("The wiki works this figure out, so change its #expr by hand.");
        } else if (!unknown && !needsRows && status != Status::Unreadable && !m_finding.correction) {
            m_finding.correction = m_judge.correction(m_figure.core, replacement());
        }
        if (const auto value = page && m_claim.adopt ? m_claim.adopt(*page) : std::nullopt) {
            m_finding.adoption = {m_claim.rule->id, *value};
        }
    }

    const FigureJudge& m_judge;
    const Claim& m_claim;
    const PageFigure& m_figure;
    Finding& m_finding;
};

} // namespace

std::optional<Finding> FigureJudge::judge(const Excerpt& written, const Claim& claim) const {
    const PageFigure figure = read(written);
    if (figure.kind == PageFigure::Kind::Blank) {
        return std::nullopt;
    }
    Finding finding = findingAt(figure.core, Status::Agrees);
    finding.ruleId = claim.rule->id;
    finding.subject = claim.subject;
    finding.provenance = claim.provenance;
    Hearing(*this, claim, figure, finding).reach();
    return finding;
}

bool FigureJudge::agrees(const Excerpt& written, const std::optional<Claim>& claim) const {
    const auto finding = claim ? judge(written, *claim) : std::nullopt;
    return finding && finding->status == Status::Agrees;
}

Finding FigureJudge::findingAt(const Excerpt& written, Status status) const {
    constexpr qsizetype longestQuote = 200;
    static const QRegularExpression simplePower(R"(\^\((\w+)\))");
    Finding finding{status, written.source(), document.lineAt(written.source().start)};
    finding.found = written.text().left(longestQuote);
    if (finding.found.contains(u'^')) {
        finding.found.replace(simplePower, "^\\1");
    }
    return finding;
}

Finding FigureJudge::notCovered(const Excerpt& written, const QString& remark) const {
    Finding finding = findingAt(written, Status::NotCovered);
    finding.subject = finding.found;
    finding.remark = remark;
    return finding;
}

Correction FigureJudge::correction(const Excerpt& part, const QString& replacement) const {
    Correction edit = part.replacedBy(document, replacement);
    if (!document.separator || !replacement.contains(*document.separator)) {
        return edit;
    }
    const std::vector<PageRow>& rows = document.tables.front().rows;
    const PageRow& row = *std::prev(std::ranges::upper_bound(
        rows, edit.span.start, {}, [](const PageRow& each) { return each.front().start; }));
    const Span field = *std::prev(std::ranges::upper_bound(row, edit.span.start, {}, &Span::start));
    if (field.start > 0 && document.text[field.start - 1] == u'"') {
        return edit;
    }
    edit.span.start -= field.start;
    return {field, u'"' + edit.appliedTo(document.at(field).toString()) + u'"'};
}

} // namespace tower
