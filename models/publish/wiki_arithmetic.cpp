#include "models/publish/wiki_arithmetic.h"

#include "models/common/progress.h"
#include "models/formula/work_budget.h"
#include "models/publish/scaling.h"

#include <cmath>
#include <limits>

namespace tower::publish {
namespace {

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

struct Value {
    /// Nearest is the double that lies closest to the true value.
    enum class Kind { Whole, Nearest, Inexact };

    double number = 0;
    Kind kind = Kind::Inexact;
};

Value wholeIf(bool isExact, double number) {
    // A double holds 53 bits. The spare ones keep a quotient apart from the halves beside it.
    constexpr double largestWhole = 0x1p48;
    const bool isWhole = isExact && std::abs(number) < largestWhole && number == std::floor(number);
    return {number, isWhole ? Value::Kind::Whole : Value::Kind::Inexact};
}

class WikiEvaluation {
public:
    explicit WikiEvaluation(Target target) : m_target(target) {}

    WikiResult resultOf(const Node& root, std::span<const Value> inputs) {
        const double value = valueOf(root, inputs).number;
        return {value, m_isCertain, m_hasOverflowed || std::isinf(value)};
    }

private:
    Value valueOf(const Node& node, std::span<const Value> inputs) {
        constexpr Work workPerNode = 30;
        if (WorkBudget* budget = WorkBudget::current()) {
            budget->spend(workPerNode);
        }
        const auto operand = [&](size_t index) {
            const Value value = valueOf(node.operands[index], inputs);
            m_isCertain = m_isCertain && (value.kind != Value::Kind::Inexact || !isDecisive(node, index));
            m_hasOverflowed = m_hasOverflowed || std::isinf(value.number);
            return value;
        };
        switch (node.op) {
        case Op::Literal:
            return valueOfLiteral(node.literal);
        case Op::Variable:
            return inputs[node.variable];
        case Op::Call: {
            std::vector<Value> arguments;
            while (arguments.size() < node.operands.size()) {
                arguments.push_back(operand(arguments.size()));
            }
            return valueOf(node.callee->root, arguments);
        }
        case Op::If:
            return operand(operand(0).number != 0 ? 1 : 2);
        case Op::Steps: {
            const double input = operand(0).number;
            for (size_t end = node.operands.size(); end > 1; end -= 2) {
                if (input >= operand(end - 2).number) {
                    return operand(end - 1);
                }
            }
            return {noValue};
        }
        default:
            return node.operands.size() == 1 ? unary(node.op, operand(0)) : binary(node.op, operand(0), operand(1));
        }
    }

    static Value valueOfLiteral(const Number& literal) {
        const double number = literal.toDouble();
        if (std::abs(number) == std::numeric_limits<double>::max()) {
            return {number * 2};
        }
        return literal.isInteger() ? wholeIf(true, number) : Value{number, Value::Kind::Nearest};
    }

    Value unary(Op op, Value operand) const {
        const double x = operand.number;
        // The trunc of #expr goes through an integer of 64 bits.
        constexpr double largestInteger = 0x1p63;
        switch (op) {
        case Op::Negate:
            return {-x, operand.kind};
        case Op::Abs:
            return {std::abs(x), operand.kind};
        case Op::Round:
            return wholeIf(true, std::ceil((x - 0.5) / 2) + std::floor((x + 0.5) / 2));
        case Op::Floor:
            return wholeIf(true, std::floor(x));
        case Op::Ceil:
            return wholeIf(true, std::ceil(x));
        case Op::Trunc:
            return wholeIf(true, m_target == Target::Lua || std::abs(x) < largestInteger ? std::trunc(x) : noValue);
        case Op::Sqrt:
            return {std::sqrt(x)};
        case Op::Exp:
            return {std::exp(x)};
        case Op::Log10:
            return {m_target == Target::Lua ? std::log10(x) : std::log(x) / std::log(10.0)};
        default:
            return {std::log(x)};
        }
    }

    static bool holds(Op comparison, double left, double right) {
        switch (comparison) {
        case Op::Less:
            return left < right;
        case Op::LessOrEqual:
            return left <= right;
        case Op::Greater:
            return left > right;
        case Op::GreaterOrEqual:
            return left >= right;
        case Op::Equal:
            return left == right;
        default:
            return left != right;
        }
    }

    static Value binary(Op op, Value left, Value right) {
        const bool areWhole = left.kind == Value::Kind::Whole && right.kind == Value::Kind::Whole;
        const double a = left.number;
        const double b = right.number;
        switch (op) {
        case Op::Add:
            return wholeIf(areWhole, a + b);
        case Op::Subtract:
            return wholeIf(areWhole, a - b);
        case Op::Multiply:
            return wholeIf(areWhole, a * b);
        case Op::Divide:
            return {b == 0 ? noValue : a / b, areWhole ? Value::Kind::Nearest : Value::Kind::Inexact};
        case Op::Power:
            return wholeIf(areWhole, std::pow(a, b));
        case Op::Mod:
            return wholeIf(areWhole, b == 0 ? noValue : a - std::floor(a / b) * b);
        case Op::Min:
            return b < a ? right : left;
        case Op::Max:
            return b > a ? right : left;
        default:
            return wholeIf(true, holds(op, a, b) ? 1 : 0);
        }
    }

    Target m_target;
    bool m_isCertain = true;
    bool m_hasOverflowed = false;
};

} // namespace

WikiResult evaluateAsWiki(const Node& scaledRoot, std::span<const qint64> inputs, Target target) {
    Progress::checkCurrent();
    std::vector<Value> values;
    values.reserve(inputs.size());
    for (const qint64 input : inputs) {
        values.push_back(wholeIf(true, static_cast<double>(input)));
    }
    return WikiEvaluation(target).resultOf(scaledRoot, values);
}

QString shownByWiki(double value) {
    constexpr int shownDigits = 14;
    // Adding 0.0 turns -0 into 0.
    return QString::number(value + 0.0, 'g', shownDigits);
}

} // namespace tower::publish
