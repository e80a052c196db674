#include "models/wiki/judging/figure_judge.h"

#include "models/common/text.h"
#include "models/formula/evaluator.h"
#include "models/formula/formula_text.h"
#include "models/formula/notation.h"
#include "models/formula/parser.h"
#include "models/wiki/judging/formula_reading.h"
#include "models/wiki/judging/mends.h"
#include "models/wiki/words/fact_match.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower::wiki {
namespace {

bool shows(const markup::ShownFigure& shown, const Number& value, const Claim& claim) {
    // Four digits are a rounding; fewer, in a stated figure, are another figure.
    const bool hasFourDigits = shown.value.abs() >= shown.unit * 1000;
    if (sameValue(shown.value, value) || ((claim.isComputed || hasFourDigits) && shown.agreesWith(value))) {
        return true;
    }
    // A price may be rounded up, and a spreadsheet's fifteenth digit is noise.
    constexpr double noise = 1e-14;
    const Number above = shown.value - value;
    return claim.isComputed && hasFourDigits && !value.isZero() &&
           ((claim.rule->id.endsWith(u".cost") && above.sign() > 0 && above < shown.unit) ||
            (above / value).abs().toDouble() < noise);
}

class Hearing {
public:
    Hearing(const FigureJudge& judge, const Claim& claim, const markup::PageFigure& figure, Finding& finding)
        : m_judge(judge), m_claim(claim), m_figure(figure), m_finding(finding) {}

    void reach() {
        using Kind = markup::PageFigure::Kind;
        if (m_figure.core.text().contains(markup::unknownText)) {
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
                const bool isParsers = error.span() || error.cause() == Cause::UnknownName;
                m_finding.remark = !isParsers ? error.message()
                                   : m_claim.formula.isEmpty()
                                       ? Text::tr("A number belongs here, and we cannot read this as one.")
                                       : Text::tr("We cannot read this as a formula. It may use numbers, "
                                                  "arithmetic, round, ceil, floor, min, max and %1.")
                                             .arg(m_claim.variables.join(", "));
                conclude(Status::Unreadable, std::nullopt);
            }
        }
    }

private:
    const Number& expected() const { return m_claim.samples->front().value; }
    bool isKnown() const { return m_claim.absence == Claim::Absence::None; }

    void judgeNumber() {
        const Number& value = m_figure.shown.value;
        const auto parting = std::ranges::find_if(
            *m_claim.samples, [&](const Sample& sample) { return !shows(m_figure.shown, sample.value, m_claim); });
        if (isKnown() && parting == m_claim.samples->end()) {
            conclude(Status::Agrees, std::nullopt);
            return;
        }
        if (!m_claim.formula.isEmpty()) {
            m_finding.remark = partingAt(m_claim, *parting, stepText(value));
        }
        conclude(Status::Differs, PageValue{plainText(value), value, std::pair(expected(), value)});
    }

    /// Such as "1-2" in a row for distances 1 to 3.
    void judgeRange(const QString& first, const QString& last) {
        if (!m_claim.isComputed) {
            throw InputError(Cause::Syntax, Text::tr("This is a range, where the rules have one figure."));
        }
        const Number& end = m_claim.samples->back().value;
        const bool agrees = shows(markup::readShownFigure(first, m_judge.mark), expected(), m_claim) &&
                            shows(markup::readShownFigure(last, m_judge.mark), end, m_claim);
        m_finding.status = agrees ? Status::Agrees : Status::Differs;
        m_finding.expected = stepText(expected()) + (end == expected() ? QString() : u'–' + stepText(end));
        if (!agrees) {
            m_finding.correction = m_figure.core.replacedBy(m_finding.expected);
        }
    }

    void judgeExpression() {
        static const QRegularExpression range(R"(^(\d[\d.,]{0,30}) ?[-–] ?(\d[\d.,]{0,30})$)");
        const QString expression = m_figure.core.text().left(maxFormulaLength + 1).toString();
        if (const auto ends = range.match(expression); ends.hasMatch()) {
            judgeRange(ends.captured(1), ends.captured(2));
            return;
        }
        const FormulaReading reading = readFormula(m_judge, m_claim, expression, m_figure.core);
        if (isKnown() && reading.parting.isEmpty()) {
            conclude(Status::Agrees, std::nullopt);
            return;
        }
        PageValue page{reading.formula};
        if (m_claim.variables.isEmpty()) {
            page.number = evaluate(parseFormula(reading.formula, {}, m_claim.rule->book));
        }
        m_finding.remark = reading.parting;
        conclude(Status::Differs, page);
    }

    void conclude(Status status, std::optional<PageValue> page) {
        const bool unknown = m_claim.absence == Claim::Absence::Unknown;
        m_finding.status = unknown && status == Status::Differs ? Status::NotCovered : status;
        if (unknown) {
            m_finding.remark = Text::tr("The rules do not know this figure.");
        } else {
            m_finding.expected = !isKnown()                  ? "∞"
                                 : m_claim.formula.isEmpty() ? plainText(expected())
                                                             : m_claim.formula;
        }
        if (status == Status::Agrees || status == Status::Unreadable) {
            return;
        }
        const Mend mend = unknown ? Mend() : mendOf(m_judge, m_claim, m_figure);
        m_finding.correction = mend.correction;
        if (!mend.correction && m_figure.core.textKind() == markup::TextKind::Computed) {
            m_finding.remark = Text::tr("The wiki works this figure out, so change its #expr by hand.");
        }
        if (!page) {
            return;
        }
        page->swap = mend.swap ? mend.swap : page->swap;
        const Number larger = std::max(expected().abs(), page->number.value_or(0).abs());
        m_finding.gap = page->number && !larger.isZero()
                            ? static_cast<float>(((*page->number - expected()).abs() / larger).toDouble())
                        : mend.swap ? 0
                                    : 1;
        if (auto value = m_claim.adopt ? m_claim.adopt(*page) : std::nullopt) {
            m_finding.adoption = std::make_shared<const Adoption>(Adoption{m_claim.rule->id, std::move(*value)});
        }
    }

    const FigureJudge& m_judge;
    const Claim& m_claim;
    const markup::PageFigure& m_figure;
    Finding& m_finding;
};

bool hasLetter(QStringView text) {
    return std::ranges::any_of(text, [](QChar letter) { return letter.isLetter(); });
}

} // namespace

std::optional<Finding> FigureJudge::judge(const markup::PageFigure& figure, const Claim& claim) const {
    if (figure.kind == markup::PageFigure::Kind::Blank) {
        return std::nullopt;
    }
    // A formula's rounding and cap may stand in the words around it.
    const bool leansOnWords = figure.kind == markup::PageFigure::Kind::Expression && !claim.formula.isEmpty() &&
                              claim.formula[0].isLetter();
    const QString key = figure.core.text().left(maxFormulaLength + 1).toString() +
                        QChar(static_cast<int>(figure.kind)) + QChar(static_cast<int>(mark));
    if (const auto known = claim.verdicts.constFind(key);
        known != claim.verdicts.constEnd() && (isTrial || known->status == Status::Agrees)) {
        Finding finding = *known;
        finding.span = figure.core.source();
        finding.line = document.lineAt(finding.span.start);
        finding.visible = figure.core.span();
        return finding;
    }
    Finding finding = findingAt(figure.core, Status::Agrees);
    finding.ruleId = claim.rule->id;
    finding.subject = claim.subject;
    finding.provenance = claim.provenance;
    Hearing(*this, claim, figure, finding).reach();
    if (constexpr qsizetype mostKept = 30;
        (!leansOnWords || finding.status == Status::Unreadable) && claim.verdicts.size() < mostKept) {
        claim.verdicts.insert(key, finding)->correction.reset();
    }
    return finding;
}

std::optional<Finding> FigureJudge::judge(const markup::PageFigure& figure, const Fact& fact, const Inputs& inputs,
                                          Habit habit) const {
    ClaimPtr claim;
    if (fact.input && hasInputFor(fact, inputs)) {
        claim = claims.at(fact, inputs, habit);
    } else if (!fact.input ||
               (figure.kind == markup::PageFigure::Kind::Expression && hasLetter(figure.core.text()))) {
        claim = claims.of(fact.target);
        // A formula without steps, for a rule that has them, is about its last.
        if (const auto table = fact.input && !figure.core.text().contains(u"steps")
                                   ? StepTable::of(fact.target.rule->formula)
                                   : std::nullopt) {
            Inputs lastStep;
            lastStep.at(static_cast<size_t>(*fact.input)) = Input{table->steps.rbegin()->first, std::nullopt, {}};
            claim = claims.at(fact, lastStep);
        }
    }
    auto finding = claim ? judge(figure, *claim) : std::nullopt;
    if (finding) {
        finding->fact = fact.id;
        if (habit != Habit()) {
            finding->remark = (finding->remark + u' ' + habitRemark(habit)).trimmed();
        }
    }
    return finding;
}

bool FigureJudge::agrees(const markup::Excerpt& written, const Claim& claim) const {
    const auto finding = judge(read(written), claim);
    return finding && finding->status == Status::Agrees;
}

Finding FigureJudge::findingAt(const markup::Excerpt& written, Status status) const {
    constexpr qsizetype longestQuote = 200;
    static const QRegularExpression simplePower(R"(\^\((\w+)\))");
    const Span source = written.source();
    Finding finding{status, source, document.lineAt(source.start)};
    finding.visible = written.span();
    finding.found = written.text().left(longestQuote).toString().replace(u'\n', u' ');
    if (finding.found.contains(u'^')) {
        finding.found.replace(simplePower, "^\\1");
    }
    return finding;
}

Finding FigureJudge::notCovered(const markup::Excerpt& written, const QString& remark) const {
    Finding finding = findingAt(written, Status::NotCovered);
    finding.subject = finding.found;
    finding.remark = remark;
    return finding;
}

Finding FigureJudge::note(Span source, const QString& subject, const QString& remark) const {
    Finding finding{Status::Note, source, document.lineAt(source.start)};
    finding.subject = subject;
    finding.remark = remark;
    return finding;
}

QString habitRemark(Habit habit) {
    const QString fromOne = habit.offset != 0 ? Text::tr("The page counts levels from 1.") : QString();
    return habit.roundsUp ? (fromOne + u' ' + Text::tr("Its prices are rounded up.")).trimmed() : fromOne;
}

} // namespace tower::wiki
