#include "models/formula/evaluator.h"

#include "models/common/progress.h"
#include "models/common/text.h"
#include "models/formula/notation.h"
#include "models/formula/trusted_digits.h"
#include "models/formula/work_budget.h"

#include <QVarLengthArray>

#include <stdexcept>

namespace tower {
namespace {

Number rounded(const Number& value, Halves halves) {
    if (halves == Halves::ToEven || !(value * 2).isInteger()) {
        return value.round();
    }
    return halves == Halves::Up ? value.ceil() : value.floor();
}

Number applyUnary(Op op, const Number& value, Halves halves) {
    switch (op) {
    case Op::Round:
        return rounded(value, halves);
    case Op::Floor:
        return value.floor();
    case Op::Ceil:
        return value.ceil();
    case Op::Abs:
        return value.abs();
    case Op::Sqrt:
        return value.sqrt();
    case Op::Log10:
        return value.log(10);
    case Op::Log2:
        return value.log(2);
    case Op::Ln:
        return value.ln();
    case Op::Exp:
        return value.exp();
    case Op::Trunc:
        return value.sign() < 0 ? value.ceil() : value.floor();
    case Op::RoundUp:
        return value.sign() < 0 ? value.floor() : value.ceil();
    case Op::Sign:
        return value.sign();
    default:
        return -value;
    }
}

Number roundedToDigits(Op op, const Number& value, const Number& digits, Halves halves) {
    if (!digits.isInteger()) {
        throw InputError(Cause::Undefined,
                         Text::tr("round needs a whole number of digits, not %1.").arg(stepText(digits)));
    }
    const Number scale = Number(10).pow(digits);
    return applyUnary(op, value * scale, halves) / scale;
}

/// As in a spreadsheet, the only multiple of 0 is 0, and MROUND takes a half away from zero.
Number roundedToMultiple(Op op, const Number& value, const Number& multiple) {
    if (multiple.isZero()) {
        return 0;
    }
    const Number count = value / multiple;
    if (op == Op::RoundToMultiple) {
        return rounded(count, count.sign() < 0 ? Halves::Down : Halves::Up) * multiple;
    }
    return applyUnary(op, count, Halves::ToEven) * multiple;
}

Number applyBinary(Op op, const Number& left, const Number& right, Halves halves) {
    const bool isComparison = op >= Op::Less && op <= Op::NotEqual;
    if (isComparison || op == Op::Subtract) {
        requireDistinguishable(left, right);
    }
    switch (op) {
    case Op::Round:
    case Op::RoundUp:
    case Op::Trunc:
        return roundedToDigits(op, left, right, halves);
    case Op::Floor:
    case Op::Ceil:
    case Op::RoundToMultiple:
        return roundedToMultiple(op, left, right);
    case Op::Quotient:
        return applyUnary(Op::Trunc, left / right, halves);
    case Op::Log:
        return left.log(right);
    case Op::Mod:
        return remainderOf(left, right);
    case Op::Add:
        if (left.sign() != right.sign()) {
            requireDistinguishable(left, -right);
        }
        return left + right;
    case Op::Subtract:
        return left - right;
    case Op::Multiply:
        return left * right;
    case Op::Divide:
        return left / right;
    case Op::Power:
        return left.pow(right);
    case Op::Min:
        return std::min(left, right);
    case Op::Max:
        return std::max(left, right);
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

void requireBounds(const ResultBounds& bounds, const Number& value) {
    if (bounds.whole && !value.isInteger()) {
        throw InputError(Cause::OutOfRange,
                         Text::tr("The result is %1, but must be a whole number. Use round, floor or ceil.")
                             .arg(stepText(value)));
    }
    if (bounds.least && value < *bounds.least) {
        throw InputError(
            Cause::OutOfRange,
            Text::tr("The result is %1, but must be at least %2.").arg(stepText(value), stepText(*bounds.least)));
    }
    if (bounds.most && value > *bounds.most) {
        throw InputError(
            Cause::OutOfRange,
            Text::tr("The result is %1, but must be at most %2.").arg(stepText(value), stepText(*bounds.most)));
    }
}

QString placeOf(const Formula& formula, std::span<const Number> arguments) {
    QStringList inputs;
    for (const Number& argument : arguments) {
        inputs += formula.variables[inputs.size()] + " = " + stepText(argument);
    }
    return inputs.isEmpty() ? Text::tr("rule %1").arg(formula.id)
                            : Text::tr("rule %1 at %2").arg(formula.id, inputs.join(", "));
}

class Evaluation {
public:
    explicit Evaluation(Halves halves) : m_halves(halves) {}

    Number run(const Formula& formula, std::span<const Number> arguments, Trace* trace) {
        Progress::checkCurrent();
        try {
            Number result = valueOf(formula.root, {arguments, trace});
            requireBounds(formula.bounds, result);
            if (trace) {
                trace->formula = &formula;
                trace->arguments.assign(arguments.begin(), arguments.end());
                trace->value = result;
            }
            return result;
        } catch (const InputError& error) {
            if (formula.id.isEmpty()) {
                throw;
            }
            throw error.within(placeOf(formula, arguments));
        }
    }

    Number run(const Node& part, std::span<const Number> arguments) { return valueOf(part, {arguments, nullptr}); }

private:
    struct Frame {
        std::span<const Number> arguments;
        Trace* trace;
    };

    /// Runs the action, and adds the node's column to any InputError from it.
    template <typename Action>
    static Number withErrorsAt(const Node& node, Action action) {
        try {
            return action();
        } catch (const InputError& error) {
            throw error.at(node.span);
        }
    }

    /// All arithmetic passes through here, so this is where a long calculation is cancelled or runs out of budget.
    template <typename Action>
    Number operate(const Node& node, const Number& left, const Number& right, Action action) {
        Progress::checkCurrent();
        Number result = withErrorsAt(node, action);
        if (m_budget) {
            m_budget->spendOn(node.op, left, right, result);
        }
        return result;
    }

    Number valueOf(const Node& node, const Frame& frame) {
        if (++m_steps > maxEvaluationSteps || ++m_depth > maxEvaluationDepth) {
            throw InputError(Cause::BeyondLimit, Text::tr("The rules call each other too often or too deeply."));
        }
        if (m_budget) {
            constexpr Work workPerNode = 30;
            m_budget->spend(workPerNode);
        }
        Number value = compute(node, frame);
        --m_depth;
        if (frame.trace) {
            frame.trace->values.insert_or_assign(&node, value);
        }
        return value;
    }

    Number call(const Node& node, const Frame& frame) {
        QVarLengthArray<Number, 4> arguments;
        for (const Node& operand : node.operands) {
            arguments.append(valueOf(operand, frame));
        }
        Trace* inner = frame.trace ? &frame.trace->calls.emplace_back() : nullptr;
        return withErrorsAt(node,
                            [&] { return run(*node.callee, {arguments.data(), node.operands.size()}, inner); });
    }

    /// Evaluates steps(x, start: value, ...), which has the value of the last step that starts at or below x.
    Number step(const Node& node, const Frame& frame) {
        const Number input = valueOf(node.operands[0], frame);
        for (size_t end = node.operands.size(); end > 1; end -= 2) {
            const Number& start = node.operands[end - 2].literal;
            if (m_budget) {
                m_budget->spendOn(Op::GreaterOrEqual, input, start, 0);
            }
            if (input >= start) {
                return valueOf(node.operands[end - 1], frame);
            }
        }
        throw InputError(Cause::Undefined, Text::tr("%1 is below the first step, which starts at %2.")
                                               .arg(stepText(input), stepText(node.operands[1].literal)))
            .at(node.span);
    }

    Number compute(const Node& node, const Frame& frame) {
        switch (node.op) {
        case Op::Literal:
            return node.literal;
        case Op::Variable:
            return frame.arguments[node.variable];
        case Op::Call:
            return call(node, frame);
        case Op::If: {
            const bool isTrue = !valueOf(node.operands[0], frame).isZero();
            return valueOf(node.operands[isTrue ? 1 : 2], frame);
        }
        case Op::Steps:
            return step(node, frame);
        default:
            break;
        }
        Number value = valueOf(node.operands[0], frame);
        if (node.operands.size() == 1) {
            return operate(node, value, 0, [&] { return applyUnary(node.op, value, m_halves); });
        }
        for (size_t i = 1; i < node.operands.size(); ++i) {
            const Number next = valueOf(node.operands[i], frame);
            value = operate(node, value, next, [&] { return applyBinary(node.op, value, next, m_halves); });
        }
        return value;
    }

    Halves m_halves;
    WorkBudget* m_budget = WorkBudget::current();
    int m_steps = 0;
    int m_depth = 0;
};

} // namespace

Number evaluate(const Formula& formula, std::span<const Number> arguments, Trace* trace, Halves halves) {
    if (std::ssize(arguments) != formula.variables.size()) {
        throw std::invalid_argument("wrong number of arguments for " + formula.text.toStdString());
    }
    return Evaluation(halves).run(formula, arguments, trace);
}

Number evaluatePart(const Node& part, std::span<const Number> arguments) {
    return Evaluation(Halves::ToEven).run(part, arguments);
}

} // namespace tower
