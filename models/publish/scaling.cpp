#include "models/publish/scaling.h"

#include "models/common/text.h"

#include <algorithm>
#include <utility>

namespace tower::publish {
namespace {

Node literal(const Number& value) {
    Node node;
    node.literal = value;
    return node;
}

bool isLiteral(const Node& node) {
    return node.op == Op::Literal;
}

size_t sizeOf(const Node& node) {
    size_t size = 1;
    for (const Node& operand : node.operands) {
        size += sizeOf(operand);
    }
    return size;
}

Number greatestCommonDivisor(Number left, Number right) {
    while (!right.isZero()) {
        left = std::exchange(right, left - (left / right).floor() * right);
    }
    return left.abs();
}

/// The value top / (scale * bottom).
struct Fraction {
    Node top;
    /// The scale is a whole number above 0.
    Number scale = 1;
    std::optional<Node> bottom = {};
    /// The top and the bottom are whole for whole inputs.
    bool hasWholeParts = true;

    bool isWhole() const { return hasWholeParts && scale == 1 && !bottom; }
};

class Scaler {
public:
    explicit Scaler(const Scaling& scaling) : m_scaling(scaling) {}

    /// Replaces the rarer functions by the basic ones. With arguments, it also puts them in for the variables.
    Node basic(const Node& node, const std::vector<Node>* arguments = nullptr) {
        if (node.op == Op::Variable && arguments) {
            return counted(arguments->at(node.variable));
        }
        std::vector<Node> operands;
        operands.reserve(node.operands.size());
        for (const Node& operand : node.operands) {
            operands.push_back(basic(operand, arguments));
        }
        if (std::optional<Node> replaced = inBasicFunctions(node.op, operands)) {
            return std::move(*replaced);
        }
        return withOperands(node, std::move(operands));
    }

    /// Rewrites a part whose last digits do not matter. Sums are scaled even so, lest 0.1*3 - 0.3 miss 0.
    Node plain(const Node& node) {
        if (node.op == Op::Call && !mayCall(node)) {
            return plain(inlined(node));
        }
        if (node.op == Op::Add || node.op == Op::Subtract || node.op == Op::Mod) {
            if (const Fraction sum = fraction(node); sum.hasWholeParts && !sum.bottom) {
                return quotient(sum);
            }
        }
        return withScaledOperands(node);
    }

private:
    Node counted(Node node) {
        constexpr size_t mostWork = 1'000'000;
        if (m_work += sizeOf(node); m_work > mostWork) {
            throw InputError(Cause::BeyondLimit, RulesText::tr("It is too long, with the rules that it calls."));
        }
        return node;
    }

    Node made(Op op, std::vector<Node> operands) {
        Node node;
        node.op = op;
        node.operands = std::move(operands);
        return counted(std::move(node));
    }

    Node withOperands(const Node& model, std::vector<Node> operands) {
        Node node = made(model.op, std::move(operands));
        node.literal = model.literal;
        node.variable = model.variable;
        node.callee = model.callee;
        return node;
    }

    Node signOf(const Node& value) {
        return made(Op::Subtract, {made(Op::Greater, {value, literal(0)}), made(Op::Less, {value, literal(0)})});
    }

    Node roundedToWhole(Op op, const Node& value) {
        if (op == Op::RoundUp) {
            return made(Op::Multiply, {signOf(value), made(Op::Ceil, {made(Op::Abs, {value})})});
        }
        if (op == Op::RoundToMultiple) {
            const Node raised = made(Op::Add, {made(Op::Abs, {value}), literal(Number(1) / 2)});
            return made(Op::Multiply, {signOf(value), made(Op::Floor, {raised})});
        }
        return made(op, {value});
    }

    Node roundedToMultiple(Op op, const Node& value, const Node& multiple) {
        return made(Op::Multiply, {roundedToWhole(op, made(Op::Divide, {value, multiple})), multiple});
    }

    Node roundedToDigits(Op op, const Node& value, const Node& digits) {
        constexpr int mostDigits = 20;
        const bool isNegated = digits.op == Op::Negate && isLiteral(digits.operands.front());
        const Node& count = isNegated ? digits.operands.front() : digits;
        if (isLiteral(count) && count.literal.isInteger() && count.literal <= mostDigits) {
            return roundedToMultiple(op, value,
                                     literal(Number(10).pow(isNegated ? count.literal : -count.literal)));
        }
        const Node scale = made(Op::Power, {literal(10), digits});
        return made(Op::Divide, {roundedToWhole(op, made(Op::Multiply, {value, scale})), scale});
    }

    std::optional<Node> inBasicFunctions(Op op, const std::vector<Node>& operands) {
        const bool hasTwo = operands.size() == 2;
        switch (op) {
        case Op::Round:
        case Op::RoundUp:
        case Op::Trunc:
            return hasTwo ? roundedToDigits(op, operands[0], operands[1]) : roundedToWhole(op, operands[0]);
        case Op::Floor:
        case Op::Ceil:
        case Op::RoundToMultiple:
            return hasTwo ? roundedToMultiple(op, operands[0], operands[1]) : roundedToWhole(op, operands[0]);
        case Op::Quotient:
            return made(Op::Trunc, {made(Op::Divide, operands)});
        case Op::Sign:
            return signOf(operands[0]);
        case Op::Log:
        case Op::Log2:
            return made(Op::Divide,
                        {made(Op::Ln, {operands[0]}), made(Op::Ln, {hasTwo ? operands[1] : literal(2)})});
        case Op::Min:
        case Op::Max: {
            Node chain = operands.front();
            for (size_t index = 1; index < operands.size(); ++index) {
                chain = made(op, {chain, operands[index]});
            }
            return chain;
        }
        default:
            return std::nullopt;
        }
    }

    Node inlined(const Node& call) { return basic(call.callee->root, &call.operands); }

    /// A callee was scaled for whole inputs, so it is called only with those.
    bool mayCall(const Node& call) {
        return m_scaling.callable(*call.callee) &&
               std::ranges::all_of(call.operands, [this](const Node& input) { return fraction(input).isWhole(); });
    }

    /// Rewrites a part that is rounded or compared.
    Node exact(const Node& node) {
        const Fraction value = fraction(node);
        return value.hasWholeParts ? quotient(value) : plain(node);
    }

    Node withScaledOperands(const Node& node) {
        std::vector<Node> operands;
        operands.reserve(node.operands.size());
        for (const Node& operand : node.operands) {
            operands.push_back(isDecisive(node, operands.size()) ? exact(operand) : plain(operand));
        }
        Node result = withOperands(node, std::move(operands));
        result.callee = node.callee ? m_scaling.callable(*node.callee) : nullptr;
        return result;
    }

    Node product(const Node& left, const Node& right) {
        if (isLiteral(left) && isLiteral(right)) {
            return literal(left.literal * right.literal);
        }
        if (isLiteral(left) && left.literal == 1) {
            return right;
        }
        if (isLiteral(right) && right.literal == 1) {
            return left;
        }
        if (isLiteral(right) && left.op == Op::Multiply && isLiteral(left.operands[1])) {
            return product(left.operands[0], literal(left.operands[1].literal * right.literal));
        }
        return made(Op::Multiply, {left, right});
    }

    Node timesBottom(const Node& factor, const Fraction& other) {
        return other.bottom ? product(factor, *other.bottom) : factor;
    }

    std::optional<Node> bottomOfBoth(const Fraction& left, const Fraction& right) {
        return left.bottom ? timesBottom(*left.bottom, right) : right.bottom;
    }

    Node denominator(const Fraction& value) { return timesBottom(literal(value.scale), value); }

    Node quotient(const Fraction& value) {
        return value.scale == 1 && !value.bottom ? value.top : made(Op::Divide, {value.top, denominator(value)});
    }

    Fraction inexact(const Node& node) { return {withScaledOperands(node), 1, {}, false}; }

    static Fraction fractionOfLiteral(const Number& value) {
        const Decimal digits = value.toExactDecimal().value_or(Decimal());
        const Number scale =
            Number::fromDigits("1", std::max<qint64>(0, std::ssize(digits.digits) - 1 - digits.exponent));
        return {literal(value * scale), scale};
    }

    static Number commonScale(const Number& left, const Number& right) {
        return left / greatestCommonDivisor(left, right) * right;
    }

    Node topAtScale(const Fraction& value, const Number& scale) {
        return product(value.top, literal(scale / value.scale));
    }

    Fraction sum(Op op, const Fraction& left, const Fraction& right) {
        const Number scale = commonScale(left.scale, right.scale);
        return {
            made(op, {timesBottom(topAtScale(left, scale), right), timesBottom(topAtScale(right, scale), left)}),
            scale, bottomOfBoth(left, right), left.hasWholeParts && right.hasWholeParts};
    }

    Fraction times(const Fraction& left, const Fraction& right) {
        return {product(left.top, right.top), left.scale * right.scale, bottomOfBoth(left, right),
                left.hasWholeParts && right.hasWholeParts};
    }

    Fraction reciprocal(const Fraction& value) {
        if (isLiteral(value.top) && value.top.literal.sign() > 0) {
            return {denominator(value), value.top.literal, {}, value.hasWholeParts};
        }
        return {denominator(value), 1, value.top, value.hasWholeParts};
    }

    Fraction power(const Node& node) {
        Fraction base = fraction(node.operands[0]);
        const Fraction exponent = fraction(node.operands[1]);
        if (!base.hasWholeParts || !exponent.isWhole()) {
            return inexact(node);
        }
        if (base.isWhole()) {
            return {made(Op::Power, {base.top, exponent.top})};
        }
        if (!m_scaling.splitsPowers) {
            return inexact(node);
        }
        if (isLiteral(base.top)) {
            const Number divisor = greatestCommonDivisor(base.top.literal, base.scale);
            base.top.literal = base.top.literal / divisor;
            base.scale = base.scale / divisor;
        }
        return {made(Op::Power, {base.top, exponent.top}), 1, made(Op::Power, {denominator(base), exponent.top})};
    }

    /// Scales a function such as min or if, whose result grows in proportion with its operands from `first` on,
    /// taken in strides.
    Fraction withCommonScale(const Node& node, size_t first, size_t stride) {
        std::vector<Fraction> parts;
        Number scale = 1;
        for (size_t index = first; index < node.operands.size(); index += stride) {
            const Fraction& part = parts.emplace_back(fraction(node.operands[index]));
            // A bottom may be negative, which would turn min into max.
            if (part.bottom || !part.hasWholeParts) {
                return inexact(node);
            }
            scale = commonScale(scale, part.scale);
        }
        std::vector<Node> operands = node.operands;
        if (first > 0) {
            operands.front() = exact(operands.front());
        }
        for (size_t part = 0; part < parts.size(); ++part) {
            operands[first + part * stride] = topAtScale(parts[part], scale);
        }
        return {made(node.op, std::move(operands)), scale};
    }

    Fraction fraction(const Node& node) {
        switch (node.op) {
        case Op::Literal:
            return fractionOfLiteral(node.literal);
        case Op::Call: {
            Fraction body = fraction(inlined(node));
            return body.isWhole() && mayCall(node) ? Fraction{withScaledOperands(node)} : body;
        }
        case Op::Negate: {
            Fraction value = fraction(node.operands[0]);
            value.top = isLiteral(value.top) ? literal(-value.top.literal) : made(Op::Negate, {value.top});
            return value;
        }
        case Op::Add:
        case Op::Subtract:
            return sum(node.op, fraction(node.operands[0]), fraction(node.operands[1]));
        case Op::Multiply:
            return times(fraction(node.operands[0]), fraction(node.operands[1]));
        case Op::Divide:
            return times(fraction(node.operands[0]), reciprocal(fraction(node.operands[1])));
        case Op::Power:
            return power(node);
        case Op::Abs:
        case Op::Min:
        case Op::Max:
        case Op::Mod:
            return withCommonScale(node, 0, 1);
        case Op::If:
            return withCommonScale(node, 1, 1);
        case Op::Steps:
            return withCommonScale(node, 2, 2);
        case Op::Sqrt:
        case Op::Ln:
        case Op::Log10:
        case Op::Exp:
            return inexact(node);
        default:
            // A variable, a rounding and a comparison are whole.
            return {withScaledOperands(node)};
        }
    }

    const Scaling& m_scaling;
    size_t m_work = 0;
};

} // namespace

bool isDecisive(const Node& node, size_t operand) {
    if (node.op == Op::If || node.op == Op::Steps) {
        return operand == 0;
    }
    return isComparison(node) || node.op == Op::Round || node.op == Op::Floor || node.op == Op::Ceil ||
           node.op == Op::Trunc || node.op == Op::Mod;
}

Node scaled(const Node& root, const Scaling& scaling) {
    Scaler scaler(scaling);
    return scaler.plain(scaler.basic(root));
}

} // namespace tower::publish
