#include "models/formula/parser.h"

#include "models/common/error_wording.h"
#include "models/common/text.h"
#include "models/formula/ambiguous_commas.h"
#include "models/formula/functions.h"
#include "models/formula/lexer.h"

namespace tower {
namespace {

Node makeNode(Op op, Span span) {
    Node node;
    node.op = op;
    node.span = span;
    return node;
}

Node literalNode(const Number& value, Span span) {
    Node node = makeNode(Op::Literal, span);
    node.literal = value;
    return node;
}

Node binaryNode(Op op, Span span, Node left, Node right) {
    Node node = makeNode(op, span);
    node.operands.push_back(std::move(left));
    node.operands.push_back(std::move(right));
    return node;
}

class Parser {
public:
    Parser(const QString& text, const QStringList& variables, const Scope* scope)
        : m_text(text), m_variables(variables), m_scope(scope), m_tokens(tokenise(text, variables)) {}

    Node parse() {
        // A formula copied from a spreadsheet starts with "=".
        if (atOperator(Op::Equal, Op::Equal) && peek().span.length == 1) {
            take();
        }

        Node root = comparison();
        if (peek().kind != Kind::End) {
            refuseLeftover();
        }
        refuseAmbiguousComma(m_text, m_tokens);
        return root;
    }

private:
    using Kind = Token::Kind;

    const Token& peek() const { return m_tokens[m_at]; }
    const Token& take() { return m_tokens[m_at++]; }
    QString textOf(Span span) const { return m_text.mid(span.start, span.length); }

    bool accept(Kind kind) {
        const bool found = peek().kind == kind;
        if (found) {
            ++m_at;
        }
        return found;
    }

    /// Returns whether the next token is an operator from `first` to `last`, in the order of Op.
    bool atOperator(Op first, Op last) const {
        return peek().kind == Kind::Operator && peek().op >= first && peek().op <= last;
    }

    [[noreturn]] static void refuse(const QString& message, Span span, Cause cause = Cause::Syntax) {
        throw InputError(cause, message).at(span);
    }

    [[noreturn]] void refuseLeftover() const {
        const Span span = peek().span;
        switch (peek().kind) {
        case Kind::Close:
            refuse(Text::tr("This bracket closes nothing."), span);
        case Kind::Comma:
            refuse(Text::tr("In a formula a comma only separates arguments. Write 1500 or 1.5, not 1,500 or 1,5."),
                   span);
        case Kind::Colon:
            refuse(Text::tr("A colon belongs only in steps(x, from: value, ...). Divide with /."), span);
        default:
            refuse(Text::tr("An operator such as * or ^ is missing before %1.").arg(quoted(textOf(span))), span);
        }
    }

    Node binary(Node left, Node (Parser::*parseRight)()) {
        const Token& token = take();
        return binaryNode(token.kind == Kind::Name ? Op::Mod : token.op, token.span, std::move(left),
                          (this->*parseRight)());
    }

    /// This is asked only where an operator is expected, so "mod" cannot be a variable there.
    bool atMod() const {
        return peek().kind == Kind::Name && textOf(peek().span).compare(u"mod", Qt::CaseInsensitive) == 0;
    }

    /// Returns whether a * is left out here, as in 2(3+4) and 0.38d. It cannot be left out between two names or
    /// before a number.
    bool atImplicitProduct() const {
        const Kind before = m_tokens[m_at - 1].kind;
        return before != Kind::Percent && (peek().kind == Kind::Open || peek().kind == Kind::Root ||
                                           (peek().kind == Kind::Name && before != Kind::Name && !atMod()));
    }

    /// People read 1/2d and 2^3d in two ways.
    void refuseImplicitProduct() const {
        if (atImplicitProduct()) {
            refuse(Text::tr("This can be read in two ways. Add brackets, or a * before %1.")
                       .arg(quoted(textOf(peek().span))),
                   peek().span);
        }
    }

    Node comparison() {
        Node node = sum();
        if (atOperator(Op::Less, Op::NotEqual)) {
            node = binary(std::move(node), &Parser::sum);
        }
        if (atOperator(Op::Less, Op::NotEqual)) {
            refuse(Text::tr("Comparisons cannot be chained. Write (a < b) * (b < c)."), peek().span);
        }
        return node;
    }

    Node sum() {
        Node node = product();
        while (atOperator(Op::Add, Op::Subtract)) {
            node = binary(std::move(node), &Parser::product);
        }
        return node;
    }

    Node product() {
        Node node = signedPower();
        while (atOperator(Op::Multiply, Op::Divide) || atMod() || atImplicitProduct()) {
            if (atImplicitProduct()) {
                const Span place = peek().span;
                node = binaryNode(Op::Multiply, place, std::move(node), signedPower());
                continue;
            }
            node = binary(std::move(node), &Parser::signedPower);
            if (node.op != Op::Multiply) {
                refuseImplicitProduct();
            }
        }
        return node;
    }

    Node withPostfix(Node node) {
        if (peek().kind == Kind::Superscript) {
            const Token& exponent = take();
            node =
                binaryNode(Op::Power, exponent.span, std::move(node), literalNode(exponent.value, exponent.span));
        }
        if (peek().kind == Kind::Percent) {
            const Span sign = take().span;
            if (peek().kind == Kind::Literal || peek().kind == Kind::Open ||
                (peek().kind == Kind::Name && !atMod())) {
                refuse(Text::tr("% means hundredths. For a remainder write mod, and for a product *."), sign);
            }
            if (node.op == Op::Literal) {
                return literalNode(node.literal / 100, node.span);
            }
            node = binaryNode(Op::Divide, sign, std::move(node), literalNode(100, sign));
            node.bracketed = true;
        }
        return node;
    }

    // Every kind of nesting passes through here, so this is where the depth is limited.
    Node signedPower() {
        if (m_depth++ > maxFormulaNesting) {
            refuse(Text::tr("The formula is nested deeper than the limit of %1 levels.").arg(maxFormulaNesting),
                   peek().span, Cause::BeyondLimit);
        }
        Node node;
        if (atOperator(Op::Subtract, Op::Subtract)) {
            node = makeNode(Op::Negate, take().span);
            node.operands.push_back(signedPower());
        } else if (atOperator(Op::Add, Op::Add)) {
            take();
            node = signedPower();
        } else if (peek().kind == Kind::Root) {
            node = makeNode(Op::Sqrt, take().span);
            node.operands.push_back(signedPower());
            // The worked steps write a root as a call, which has brackets of its own.
            const bool wasBracketed = node.operands[0].bracketed;
            node.operands[0].bracketed = false;
            if (!wasBracketed) {
                refuseImplicitProduct();
            }
        } else {
            node = withPostfix(primary());
            if (atOperator(Op::Power, Op::Power)) {
                node = binary(std::move(node), &Parser::signedPower);
                if (!node.operands[1].bracketed && m_tokens[m_at - 1].kind == Kind::Literal) {
                    refuseImplicitProduct();
                }
            }
        }
        --m_depth;
        return node;
    }

    void close(Span opening) {
        if (peek().kind == Kind::End) {
            refuse(Text::tr("This bracket is never closed."), opening);
        }
        if (!accept(Kind::Close)) {
            refuseLeftover();
        }
    }

    Node primary() {
        const Token& token = take();
        switch (token.kind) {
        case Kind::Literal:
            return literalNode(token.value, token.span);
        case Kind::Name:
            return named(token.span);
        case Kind::Open: {
            Node node = comparison();
            node.bracketed = true;
            close(token.span);
            return node;
        }
        case Kind::End:
            refuse(m_at == 1 ? Text::tr("The formula is empty.")
                             : Text::tr("The formula ends where a value is needed."),
                   token.span);
        default:
            refuse(Text::tr("A value is needed before %1.").arg(quoted(textOf(token.span))), token.span);
        }
    }

    void arguments(Node& call) {
        const Span opening = take().span;
        if (accept(Kind::Close)) {
            return;
        }
        do {
            if (call.op == Op::Steps && !call.operands.empty()) {
                call.operands.push_back(stepStart(call));
            }
            call.operands.push_back(comparison());
        } while (accept(Kind::Comma));
        close(opening);
    }

    Node stepStart(const Node& table) {
        Node start = comparison();
        if (start.op == Op::Negate && start.operands[0].op == Op::Literal) {
            start.op = Op::Literal;
            start.literal = -start.operands[0].literal;
            start.operands.clear();
        }
        if (start.op != Op::Literal || !accept(Kind::Colon)) {
            refuse(Text::tr("A step is a number, a colon and a value, as in steps(x, 0: 1, 10: 2)."), start.span);
        }
        if (table.operands.size() > 1 && start.literal <= table.operands[table.operands.size() - 2].literal) {
            refuse(Text::tr("Each step must start above the one before it."), start.span);
        }
        return start;
    }

    void requireArguments(const Node& call, size_t count, bool orMore) const {
        if (call.operands.size() == count || (orMore && call.operands.size() > count)) {
            return;
        }
        // A step's start and value are two operands, but the user writes them as one argument.
        const auto needed = static_cast<int>(call.op == Op::Steps ? 2 : count);
        refuse((orMore ? Text::tr("%1 takes at least %n argument(s), not %2.", nullptr, needed)
                       : Text::tr("%1 takes %n argument(s), not %2.", nullptr, needed))
                   .arg(textOf(call.span), QString::number(call.operands.size())),
               call.span);
    }

    Node variable(const QString& name, Span span) const {
        Node node = makeNode(Op::Variable, span);
        node.variable = static_cast<size_t>(m_variables.indexOf(name));
        return node;
    }

    Node ruleCall(const Formula& callee, Span span) {
        Node node = makeNode(Op::Call, span);
        node.callee = &callee;
        if (peek().kind == Kind::Open) {
            arguments(node);
            requireArguments(node, static_cast<size_t>(callee.variables.size()), false);
            return node;
        }
        // Without brackets, a rule takes the caller's variables of the same names.
        for (const QString& name : callee.variables) {
            if (!m_variables.contains(name)) {
                refuse(Text::tr("%1 needs a value for %2. Write %1(%3).")
                           .arg(textOf(span), name, callee.variables.join(", ")),
                       span, Cause::UnknownName);
            }
            node.operands.push_back(variable(name, span));
        }
        return node;
    }

    Node functionCall(const Function& function, Span span) {
        Node node = makeNode(function.op, span);
        arguments(node);
        if (function.op == Op::Log && node.operands.size() == 1) {
            refuse(Text::tr("Which base? Write log10(x), log2(x), ln(x) or log(x, base)."), span);
        }
        const bool hasOneMore = function.orOneMore && node.operands.size() > function.arguments;
        requireArguments(node, function.arguments + (hasOneMore ? 1 : 0), function.orMore);
        // The worked steps write pow(a, b) as a^b, so a compound operand needs brackets.
        if (function.op == Op::Power) {
            for (Node& operand : node.operands) {
                operand.bracketed = !operand.operands.empty();
            }
        }
        return node;
    }

    Node named(Span span) {
        const QString name = textOf(span);
        const bool called = peek().kind == Kind::Open;
        const Function* function = findFunction(name);
        if (function && function->yieldsToVariable && (!called || m_variables.contains(name))) {
            function = nullptr;
        }
        const Formula* callee = m_scope ? m_scope->findFormula(name) : nullptr;
        const bool callable = callee || function;
        if (m_variables.contains(name) && (!called || !callable)) {
            return variable(name, span);
        }
        if (function) {
            if (!called) {
                refuse(Text::tr("%1 is a function. Write %1(...).").arg(name), span);
            }
            return functionCall(*function, span);
        }
        if (!callee) {
            refuseName(name, span);
        }
        return ruleCall(*callee, span);
    }

    [[noreturn]] void refuseName(const QString& name, Span span) const {
        QStringList known = m_variables + (m_scope ? m_scope->formulaNames() : QStringList());
        for (const Function& function : builtInFunctions) {
            known += function.name.toString();
        }
        QString hint = suggestion(name, known);
        if (hint.isEmpty() && !m_variables.isEmpty()) {
            hint = u' ' + Text::tr("The variables here are: %1.").arg(m_variables.join(", "));
        }
        refuse(Text::tr("Unknown name %1.").arg(quoted(name)) + hint, span, Cause::UnknownName);
    }

    const QString& m_text;
    const QStringList& m_variables;
    const Scope* m_scope;
    std::vector<Token> m_tokens;
    size_t m_at = 0;
    int m_depth = 0;
};

} // namespace

Formula parseFormula(const QString& text, const QStringList& variables, const Scope* scope) {
    if (text.size() > maxFormulaLength) {
        throw InputError(
            Cause::BeyondLimit,
            Text::tr("The formula has %1 characters; the limit is %2.").arg(text.size()).arg(maxFormulaLength))
            .at({maxFormulaLength, text.size() - maxFormulaLength});
    }
    return {{}, variables, text, Parser(text, variables, scope).parse(), {}};
}

QStringList unknownNames(const QString& text, const Scope* scope) {
    QStringList names;
    // Each failed parse reveals one more name, until the text parses.
    while (true) {
        try {
            parseFormula(text, names, scope);
            return names;
        } catch (const InputError& error) {
            if (error.cause() != Cause::UnknownName || !error.span()) {
                throw;
            }
            const QString name = text.mid(error.span()->start, error.span()->length);
            const Formula* callee = scope ? scope->findFormula(name) : nullptr;
            // A name with a point or a bracket after it is a misspelt rule or function.
            const bool isCalled =
                name.size() > 1 && QStringView(text).sliced(error.span()->start + name.size()).startsWith(u'(');
            if (!callee && (!isVariableName(name) || isCalled)) {
                throw;
            }
            names += callee ? callee->variables : QStringList{name};
            names.removeDuplicates();
        }
    }
}

} // namespace tower
