#include "models/formula/formula_text.h"

#include "models/formula/lexer.h"
#include "models/formula/notation.h"

#include <QRegularExpression>

#include <algorithm>

namespace tower {
namespace {

bool hasVariable(const Node& node) {
    return node.op == Op::Variable || std::ranges::any_of(node.operands, hasVariable);
}

} // namespace

std::vector<NumberInText> numbersIn(const QString& text) {
    static const QRegularExpression number(R"((?<![\w.])\d{1,40}(?:\.\d{1,40})?)");
    std::vector<NumberInText> numbers;
    for (const auto& match : number.globalMatch(text)) {
        numbers.push_back({{match.capturedStart(), match.capturedLength()}, readNumber(match.captured())});
    }
    return numbers;
}

bool usesVariables(const Formula& formula) {
    return hasVariable(formula.root);
}

std::optional<StepTable> StepTable::of(const Formula& formula) {
    const Node& root = formula.root;
    if (root.op != Op::Steps || root.bracketed || root.operands.front().op != Op::Variable) {
        return std::nullopt;
    }
    StepTable table{formula.variables.at(static_cast<qsizetype>(root.operands.front().variable)), {}};
    if (formula.text.contains(u';')) {
        table.separator = "; ";
    }
    int depth = 0;
    qsizetype valueStart = -1;
    for (const Token& token : tokenise(formula.text, formula.variables)) {
        using Kind = Token::Kind;
        if (depth == 1 && token.kind == Kind::Colon) {
            valueStart = token.span.start + 1;
        } else if (depth == 1 && valueStart >= 0 && (token.kind == Kind::Comma || token.kind == Kind::Close)) {
            const Number& start = root.operands.at(2 * table.steps.size() + 1).literal;
            table.steps[start] = formula.text.mid(valueStart, token.span.start - valueStart).trimmed();
        }
        if (token.kind == Kind::Open) {
            ++depth;
        } else if (token.kind == Kind::Close) {
            --depth;
        }
    }
    return table;
}

QString StepTable::text() const {
    QString written = "steps(" + variable;
    for (const auto& [start, value] : steps) {
        written += separator + plainText(start) + ": " + value;
    }
    return written + u')';
}

QString withVariablesAs(const Formula& formula, const QStringList& replacements) {
    const std::vector<Token> tokens = tokenise(formula.text, formula.variables);
    QString text = formula.text;
    // Going backwards keeps the spans of the remaining tokens valid.
    for (size_t index = tokens.size() - 1; index-- > 0;) {
        const Span span = tokens[index].span;
        const QString value = replacements.value(formula.variables.indexOf(text.mid(span.start, span.length)));
        if (tokens[index].kind != Token::Kind::Name || value.isEmpty()) {
            continue;
        }
        using enum Token::Kind;
        const Token::Kind before = index > 0 ? tokens[index - 1].kind : Open;
        const bool isImplicitFactor = before == Literal || before == Close || before == Superscript;
        const bool mayStartWithMinus = (before == Open || before == Comma) && tokens[index + 1].op != Op::Power &&
                                       tokens[index + 1].kind != Superscript;
        QString written = value;
        if (value.startsWith(u'-') && !mayStartWithMinus) {
            written = u'(' + value + u')';
        }
        if (isImplicitFactor) {
            written.prepend(u'*');
        }
        text.replace(span.start, span.length, written);
    }
    return text;
}

} // namespace tower
