#include "models/publish/rule_code.h"

#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/publish/scaling.h"

#include <QRegularExpression>

#include <map>

namespace tower::publish {
namespace {

/// This says how tightly a piece of code holds together. Lua and #expr disagree on signs and on chains of powers,
/// so those always get brackets.
enum class Binding { Loose, Sum, Product, Power, Atom };

struct Code {
    QString text;
    Binding binding = Binding::Atom;

    QString atLeast(Binding needed) const { return binding >= needed ? text : u'(' + text + u')'; }
};

[[noreturn]] void refuseAsTooLong() {
    throw InputError(Cause::BeyondLimit, RulesText::tr("It is too long, with the rules that it calls."));
}

/// Writes what the two languages have in common.
class CodeWriter {
public:
    CodeWriter() = default;
    Q_DISABLE_COPY_MOVE(CodeWriter)
    virtual ~CodeWriter() = default;

    Code write(const Node& node, const std::vector<Code>& variables) const {
        std::vector<Code> operands;
        operands.reserve(node.operands.size());
        for (const Node& operand : node.operands) {
            const bool isTest = node.op == Op::If && operands.empty();
            operands.push_back(isTest ? test(operand, variables) : write(operand, variables));
        }
        Code code = node.op == Op::Variable ? variables.at(node.variable) : joined(node, operands);
        constexpr qsizetype longestCode = 20'000;
        if (code.text.size() > longestCode) {
            refuseAsTooLong();
        }
        return code;
    }

protected:
    virtual QString signOf(Op comparison) const = 0;
    /// Turns a comparison into 1 or 0.
    virtual Code asNumber(const QString& comparison) const = 0;
    virtual Code function(const Node& node, const std::vector<Code>& operands) const = 0;

    static QString commonSignOf(Op comparison) {
        static const std::map<Op, QString> signs{
            {Op::Less, "<"}, {Op::LessOrEqual, "<="}, {Op::Greater, ">"}, {Op::GreaterOrEqual, ">="}};
        return signs.at(comparison);
    }

    static QString nameOf(Op op) {
        static const std::map<Op, QString> names{{Op::Round, "round"}, {Op::Floor, "floor"}, {Op::Ceil, "ceil"},
                                                 {Op::Trunc, "trunc"}, {Op::Abs, "abs"},     {Op::Min, "min"},
                                                 {Op::Max, "max"},     {Op::Sqrt, "sqrt"},   {Op::Ln, "ln"},
                                                 {Op::Log10, "log10"}, {Op::Exp, "exp"}};
        return names.at(op);
    }

    /// The brackets around a right operand keep the order in which the doubles are worked out.
    static Code infix(const Code& left, QChar sign, const Code& right, Binding binding) {
        const auto tighter = static_cast<Binding>(static_cast<int>(binding) + 1);
        return {left.atLeast(binding) + u' ' + sign + u' ' + right.atLeast(tighter), binding};
    }

    QString compared(const Code& left, Op comparison, const Code& right) const {
        return left.atLeast(Binding::Sum) + u' ' + signOf(comparison) + u' ' + right.atLeast(Binding::Sum);
    }

private:
    Code test(const Node& node, const std::vector<Code>& variables) const {
        if (isComparison(node)) {
            return {compared(write(node.operands[0], variables), node.op, write(node.operands[1], variables))};
        }
        return {compared(write(node, variables), Op::NotEqual, {"0"})};
    }

    Code joined(const Node& node, const std::vector<Code>& operands) const {
        switch (node.op) {
        case Op::Literal:
            return {plainText(node.literal), node.literal.sign() < 0 ? Binding::Loose : Binding::Atom};
        case Op::Negate:
            return {u'-' + operands[0].atLeast(Binding::Atom), Binding::Loose};
        case Op::Add:
        case Op::Subtract:
            return infix(operands[0], node.op == Op::Add ? u'+' : u'-', operands[1], Binding::Sum);
        case Op::Multiply:
        case Op::Divide:
            return infix(operands[0], node.op == Op::Multiply ? u'*' : u'/', operands[1], Binding::Product);
        case Op::Power:
            return {operands[0].atLeast(Binding::Atom) + u'^' + operands[1].atLeast(Binding::Atom), Binding::Power};
        default:
            return isComparison(node) ? asNumber(compared(operands[0], node.op, operands[1]))
                                      : function(node, operands);
        }
    }
};

class LuaWriter final : public CodeWriter {
    QString signOf(Op comparison) const override {
        if (comparison == Op::Equal || comparison == Op::NotEqual) {
            return comparison == Op::Equal ? "==" : "~=";
        }
        return commonSignOf(comparison);
    }

    Code asNumber(const QString& comparison) const override { return {comparison + " and 1 or 0", Binding::Loose}; }

    Code function(const Node& node, const std::vector<Code>& operands) const override {
        if (node.op == Op::Mod) {
            return infix(operands[0], u'%', operands[1], Binding::Product);
        }
        if (node.op == Op::If) {
            return {
                QString("%1 and %2 or %3")
                    .arg(operands[0].text, operands[1].atLeast(Binding::Sum), operands[2].atLeast(Binding::Sum)),
                Binding::Loose};
        }
        if (node.op == Op::Steps) {
            QStringList steps;
            for (size_t end = operands.size(); end > 1; end -= 2) {
                steps += compared(operands[0], Op::GreaterOrEqual, operands[end - 2]) + " and " +
                         operands[end - 1].atLeast(Binding::Sum);
            }
            return {(steps << "0/0").join("\n\t\tor "), Binding::Loose};
        }
        QStringList texts;
        for (const Code& operand : operands) {
            texts += operand.text;
        }
        const QString name = node.op == Op::Call ? QString("rules['%1']").arg(node.callee->id) : nameOf(node.op);
        return {name + u'(' + texts.join(", ") + u')'};
    }
};

/// An #ifexpr here chooses between two texts, not two numbers, so that no digit is lost on the way to the one #expr
/// around them all.
class ExprWriter final : public CodeWriter {
    QString signOf(Op comparison) const override {
        if (comparison == Op::Equal || comparison == Op::NotEqual) {
            return comparison == Op::Equal ? "=" : "!=";
        }
        return commonSignOf(comparison);
    }

    Code asNumber(const QString& comparison) const override { return {comparison, Binding::Loose}; }

    static Code choice(const QString& test, const Code& yes, const Code& no) {
        return {QString("{{#ifexpr: %1 | %2 | %3 }}").arg(test, yes.text, no.text),
                std::min(yes.binding, no.binding)};
    }

    Code steps(const std::vector<Code>& operands) const {
        QString text;
        for (size_t start = 1; start < operands.size(); start += 2) {
            QString test = compared(operands[0], Op::GreaterOrEqual, operands[start]);
            if (start + 2 < operands.size()) {
                test += " and " + compared(operands[0], Op::Less, operands[start + 2]);
            }
            text += QString("{{#ifexpr: %1 | %2 }}").arg(test, operands[start + 1].text);
        }
        return {u'(' + text + u')'};
    }

    Code function(const Node& node, const std::vector<Code>& operands) const override {
        switch (node.op) {
        case Op::Call:
            return write(node.callee->root, operands);
        case Op::If:
            return choice(operands[0].text, operands[1], operands[2]);
        case Op::Steps:
            return steps(operands);
        case Op::Min:
        case Op::Max:
            return choice(compared(operands[1], node.op == Op::Min ? Op::Less : Op::Greater, operands[0]),
                          operands[1], operands[0]);
        case Op::Round:
            return {QString("ceil((%1 - 0.5) / 2) + floor((%1 + 0.5) / 2)").arg(operands[0].atLeast(Binding::Sum)),
                    Binding::Sum};
        case Op::Mod: {
            const Code count{"floor(" + infix(operands[0], u'/', operands[1], Binding::Product).text + u')'};
            return infix(operands[0], u'-', infix(count, u'*', operands[1], Binding::Product), Binding::Sum);
        }
        case Op::Log10:
            return {"ln(" + operands[0].text + ") / ln(10)", Binding::Product};
        default:
            return {nameOf(node.op) + u'(' + operands[0].text + u')'};
        }
    }
};

int depthOf(const QString& text, QChar opening, QChar closing) {
    int depth = 0;
    int deepest = 0;
    for (const QChar letter : text) {
        depth += (letter == opening ? 1 : 0) - (letter == closing ? 1 : 0);
        deepest = std::max(deepest, depth);
    }
    return deepest;
}

/// A name that Lua does not allow, or that the module uses itself, is replaced by a numbered one.
QString luaName(const QString& name, size_t position) {
    static const QRegularExpression allowed(
        R"(^(?!(?:and|break|do|else|elseif|end|false|for|function|if|in|local|nil|not|or|repeat|return|then|true|until|while)"
        R"(|rules|round|floor|ceil|trunc|abs|min|max|sqrt|ln|log10|exp|input\d)$)[A-Za-z_][A-Za-z0-9_]*$)");
    return name.contains(allowed) ? name : QString("input%1").arg(position + 1);
}

QString luaCodeOf(const PublishedRule& published) {
    std::vector<Code> variables;
    QStringList names;
    QStringList inputs;
    for (const PublishedInput& input : published.inputs) {
        names += luaName(input.name, variables.size());
        variables.push_back({names.last()});
        inputs += input.isRestricted ? QString("{ '%1', %2, %3 }").arg(input.name).arg(input.least).arg(input.most)
                                     : QString("{ '%1' }").arg(input.name);
    }
    const QString value = LuaWriter().write(published.scaled.root, variables).text;
    // Lua's parser nests at most 200 deep.
    constexpr int deepestBrackets = 60;
    if (depthOf(value, u'(', u')') > deepestBrackets) {
        refuseAsTooLong();
    }
    if (published.inputs.empty() && published.scaled.root.op == Op::Literal) {
        return QString("define('%1', {}, function() return %2 end)").arg(published.rule->id, value);
    }
    return QString("define('%1', {%2}, function(%3)\n\treturn %4\nend)")
        .arg(published.rule->id, inputs.isEmpty() ? QString() : u' ' + inputs.join(", ") + u' ', names.join(", "),
             value);
}

QString templateCodeOf(const PublishedRule& published) {
    std::vector<Code> variables;
    QStringList tests;
    QStringList needs;
    for (const PublishedInput& input : published.inputs) {
        // The first parameter is the rule's id.
        const QString parameter = QString("({{{%1}}})").arg(variables.size() + 2);
        variables.push_back({parameter});
        if (input.isRestricted) {
            tests +=
                QString("%1 = floor%1 and %1 >= %2 and %1 <= %3").arg(parameter).arg(input.least).arg(input.most);
            needs += QString("%1 must be a whole number from %2 to %3.")
                         .arg(input.name)
                         .arg(input.least)
                         .arg(input.most);
        }
    }
    const Code value = ExprWriter().write(published.scaled.root, variables);
    // #expr stacks at most 100 operators, and older wikis expand at most 40 levels.
    constexpr int deepestBrackets = 24;
    constexpr int deepestBraces = 28;
    if (depthOf(value.text, u'(', u')') > deepestBrackets || depthOf(value.text, u'{', u'}') > deepestBraces) {
        refuseAsTooLong();
    }
    QString code = published.scaled.root.op == Op::Literal ? value.text
                                                           : "{{#expr: " + value.atLeast(Binding::Sum) + " + 0 }}";
    const QString guard = "{{#ifexpr: %1\n  | %2\n  | %3 }}";
    if (published.overflows) {
        code = guard.arg("abs(" + value.text + ") < 1.79e308", code, errorWikitext("The value is too large."));
    }
    if (!tests.isEmpty()) {
        code = guard.arg(tests.join(" and "), code, errorWikitext(needs.join(u' ')));
    }
    return "| " + published.rule->id + " = " + code;
}

} // namespace

QString codeOf(const PublishedRule& published, Target target) {
    return target == Target::Lua ? luaCodeOf(published) : templateCodeOf(published);
}

QString errorWikitext(const QString& message) {
    return "<strong class=\"error\">" + message + "</strong>";
}

} // namespace tower::publish
