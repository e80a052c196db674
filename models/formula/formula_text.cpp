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
        depth += token.kind == Kind::Open ? 1 : token.kind == Kind::Close ? -1 : 0;
    }
    return table;
}

QString StepTable::text() const {
    QString written = "steps(" + variable;
    for (const auto& [start, value] : steps) {
        written += ", " + plainText(start) + ": " + value;
    }
    return written + u')';
}

} // namespace tower
