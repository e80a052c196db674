#include "models/fit/linear_form.h"

#include "models/formula/evaluator.h"

#include <algorithm>

namespace tower::fit {
namespace {

bool isConstant(const Node& node) {
    return node.op == Op::Variable && node.variable > 0;
}

bool hasConstant(const Node& node) {
    return isConstant(node) || std::ranges::any_of(node.operands, hasConstant);
}

bool rounds(const Node& node) {
    return node.op == Op::Round || node.op == Op::Floor || node.op == Op::Ceil || node.op == Op::Trunc ||
           node.op == Op::RoundUp || node.op == Op::RoundToMultiple;
}

/// Returns what a rounding layer rounds to. Its second operand is a multiple or a number of digits.
Number stepOf(const Node& layer, const Number& second) {
    const bool takesMultiple = layer.op == Op::Floor || layer.op == Op::Ceil || layer.op == Op::RoundToMultiple;
    return takesMultiple && layer.operands.size() == 2 ? second : Number(10).pow(-second);
}

bool hasRoundingOrLimit(const Node& node) {
    return hasConstant(node) && (rounds(node) || node.op == Op::Min || node.op == Op::Max ||
                                 std::ranges::any_of(node.operands, hasRoundingOrLimit));
}

/// Returns the index of the layer's operand that contains the core.
size_t innerOf(const Node& layer) {
    const bool isCap = layer.op == Op::Min && isConstant(layer.operands[0]) && hasConstant(layer.operands[1]);
    return isCap || !hasConstant(layer.operands[0]) ? 1 : 0;
}

/// Logarithms are rounded to fractions of this many digits. Their bounds are widened by a margin that is larger
/// than the rounding error, so that no solution is lost.
constexpr int keptDigits = 36;
const Number& roundingMargin() {
    static const Number margin = Number::fromDigits("1", -24);
    return margin;
}

/// This power of ten is twice that of the largest observed value. Exact work with terms beyond it, such as the
/// 1000^d that a search meets, would take ever longer.
constexpr double largestTermExponent = 2000;

/// A term too small to hold counts as 0. Throws InputError for one too large.
Number asFraction(const Number& value) {
    if (value.isZero() || value.magnitude() < -largestTermExponent) {
        return 0;
    }
    if (value.magnitude() > largestTermExponent) {
        throw InputError(Cause::BeyondLimit, {});
    }
    if (value.isExact()) {
        return value;
    }
    const Decimal cut = value.toDecimal(keptDigits);
    return Number::fromDigits(cut.digits, cut.exponent + 1 - std::ssize(cut.digits)) * value.sign();
}

Point scaled(Point point, const Number& factor) {
    std::ranges::for_each(point, [&](Number& part) { part = part * factor; });
    return point;
}

Point added(Point left, const Point& right) {
    std::ranges::transform(left, right, left.begin(), std::plus());
    return left;
}

template <typename Change>
Interval changed(const Interval& interval, const Change& change, bool reverses = false) {
    const auto end = [&](const std::optional<Number>& value) {
        return value ? std::optional<Number>(change(*value)) : std::nullopt;
    };
    return reverses ? Interval{end(interval.most), end(interval.least)}
                    : Interval{end(interval.least), end(interval.most)};
}

/// Returns the values that `op` rounds to a multiple of `step` within `wanted`, if there are any.
std::optional<Interval> beforeRounding(Op op, const Interval& wanted, const Number& step) {
    const auto least = wanted.least ? std::optional((*wanted.least / step).ceil()) : std::nullopt;
    const auto most = wanted.most ? std::optional((*wanted.most / step).floor()) : std::nullopt;
    if (least && most && *least > *most) {
        return std::nullopt;
    }
    const auto reach = [&](const Number& whole, int side) -> Number {
        if (op == Op::Round || op == Op::RoundToMultiple) {
            return (whole + Number(side) / 2) * step;
        }
        if (op == Op::RoundUp) {
            return (whole + (whole.sign() * side < 0 ? side : 0)) * step;
        }
        // floor takes values from above, ceil from below, and trunc from the side away from 0.
        const bool comesFromThere = op == Op::Trunc ? whole.sign() * side >= 0 : (op == Op::Floor) == (side > 0);
        return (whole + (comesFromThere ? side : 0)) * step;
    };
    return Interval{least ? std::optional(reach(*least, -1)) : std::nullopt,
                    most ? std::optional(reach(*most, 1)) : std::nullopt};
}

/// Returns the x for which min(x, limit) is within `wanted`, if there are any. With a side of -1 it does so for
/// max.
std::optional<Interval> beforeLimit(Interval wanted, const Number& limit, int side) {
    std::optional<Number>& near = side > 0 ? wanted.least : wanted.most;
    std::optional<Number>& far = side > 0 ? wanted.most : wanted.least;
    if (near && (*near - limit).sign() == side) {
        return std::nullopt;
    }
    if (far && (limit - *far).sign() != side) {
        far.reset();
    }
    return wanted;
}

} // namespace

const Observation& highestOf(std::span<const Observation> observations) {
    return *std::ranges::max_element(observations, {}, [](const Observation& each) { return each.figure.value; });
}

std::optional<LinearForm> LinearForm::of(const Formula& shape) {
    LinearForm form(shape);
    const Node* node = &shape.root;
    while (hasRoundingOrLimit(*node)) {
        const Node* other = node->operands.size() == 2 ? &node->operands[1 - innerOf(*node)] : nullptr;
        const bool isCap = other && node == &shape.root && node->op == Op::Min && isConstant(*other);
        const bool isOrdered = rounds(*node) || node->op == Op::Divide;
        const bool isLayer = rounds(*node) || node->op == Op::Min || node->op == Op::Max ||
                             (node->op >= Op::Add && node->op <= Op::Divide);
        if (!isLayer || node->operands.size() > 2 ||
            (other && ((hasConstant(*other) && !isCap) || (isOrdered && innerOf(*node) == 1)))) {
            return std::nullopt;
        }
        if (isCap) {
            form.m_cap = other->variable - 1;
        }
        form.m_layers.push_back(node);
        node = &node->operands[node->operands.size() == 1 ? 0 : innerOf(*node)];
    }
    form.m_core = node;
    if (LinearForm plain = form; plain.isLinear(*node)) {
        return plain;
    }
    form.m_isLogarithmic = true;
    return form.hasLinearLogarithm(*node) ? std::optional(form) : std::nullopt;
}

/// Records the constant's scale. Returns false if it is also used on the other scale, or as the cap.
bool LinearForm::use(const Node& constant, Scale scale) {
    const Scale before = m_scales[constant.variable - 1];
    m_scales[constant.variable - 1] = scale;
    return (before == Scale::Unused || before == scale) && m_cap != constant.variable - 1;
}

bool LinearForm::isLinear(const Node& node) {
    if (isConstant(node)) {
        return use(node, Scale::Plain);
    }
    if (!hasConstant(node)) {
        return true;
    }
    const bool isKnownFactor =
        !hasConstant(node.operands.back()) || (node.op == Op::Multiply && !hasConstant(node.operands.front()));
    return node.op >= Op::Negate && node.op <= Op::Divide && (node.op < Op::Multiply || isKnownFactor) &&
           std::ranges::all_of(node.operands, [&](const Node& operand) { return isLinear(operand); });
}

bool LinearForm::hasLinearLogarithm(const Node& node) {
    if (isConstant(node)) {
        return use(node, Scale::Logarithmic);
    }
    if (!hasConstant(node)) {
        return true;
    }
    const Node& left = node.operands.front();
    const Node& right = node.operands.back();
    switch (node.op) {
    case Op::Multiply:
    case Op::Divide:
        return hasLinearLogarithm(left) && hasLinearLogarithm(right);
    case Op::Power:
        return hasConstant(left) ? !hasConstant(right) && hasLinearLogarithm(left) : isLinear(right);
    case Op::Exp:
        return isLinear(left);
    default:
        return false;
    }
}

Number LinearForm::knownAt(const Node& node, const Number& input) const {
    if (node.op == Op::Literal) {
        return node.literal;
    }
    if (node.op == Op::Variable) {
        return input;
    }
    return evaluatePart(node, {&input, 1});
}

Point LinearForm::linearAt(const Node& node, const Number& input) const {
    if (!hasConstant(node) || isConstant(node)) {
        Point term(constants() + 1);
        if (isConstant(node)) {
            term[node.variable - 1] = 1;
        } else {
            term.back() = knownAt(node, input);
        }
        return term;
    }
    const Node& left = node.operands.front();
    const Node& right = node.operands.back();
    switch (node.op) {
    case Op::Negate:
        return scaled(linearAt(left, input), -1);
    case Op::Add:
        return added(linearAt(left, input), linearAt(right, input));
    case Op::Subtract:
        return added(linearAt(left, input), scaled(linearAt(right, input), -1));
    case Op::Divide:
        return scaled(linearAt(left, input), 1 / knownAt(right, input));
    default:
        return hasConstant(left) ? scaled(linearAt(left, input), knownAt(right, input))
                                 : scaled(linearAt(right, input), knownAt(left, input));
    }
}

Point LinearForm::logarithmAt(const Node& node, const Number& input) const {
    if (!hasConstant(node) || isConstant(node)) {
        Point term = linearAt(node, input);
        term.back() = isConstant(node) ? 0 : term.back().ln();
        return term;
    }
    const Node& left = node.operands.front();
    const Node& right = node.operands.back();
    switch (node.op) {
    case Op::Exp:
        return linearAt(left, input);
    case Op::Power:
        return hasConstant(left) ? scaled(logarithmAt(left, input), knownAt(right, input))
                                 : scaled(linearAt(right, input), knownAt(left, input).ln());
    default:
        return added(logarithmAt(left, input), scaled(logarithmAt(right, input), node.op == Op::Divide ? -1 : 1));
    }
}

std::optional<Interval> LinearForm::inverted(Interval wanted, const Number& input,
                                             const std::optional<Number>& capValue) const {
    for (const Node* layer : m_layers) {
        const bool isCap = m_cap && layer == m_layers.front();
        if (isCap && !capValue) {
            continue;
        }
        Number known = 0;
        if (isCap) {
            known = *capValue;
        } else if (layer->operands.size() == 2) {
            known = knownAt(layer->operands[1 - innerOf(*layer)], input);
        }
        std::optional<Interval> inner;
        if (rounds(*layer)) {
            inner = beforeRounding(layer->op, wanted, stepOf(*layer, known));
        } else if (layer->op == Op::Min || layer->op == Op::Max) {
            inner = beforeLimit(wanted, known, layer->op == Op::Min ? 1 : -1);
        } else if (layer->op == Op::Subtract && innerOf(*layer) == 1) {
            inner = changed(wanted, [&](const Number& value) { return known - value; }, true);
        } else if (layer->op <= Op::Subtract) {
            inner = changed(
                wanted, [&](const Number& value) { return layer->op == Op::Add ? value - known : value + known; });
        } else {
            inner = changed(
                wanted,
                [&](const Number& value) { return layer->op == Op::Divide ? value * known : value / known; },
                known.sign() < 0);
        }
        if (!inner) {
            return std::nullopt;
        }
        wanted = *inner;
    }
    return wanted;
}

std::optional<Point> LinearForm::directionAt(const Number& input) const {
    try {
        Point terms = m_isLogarithmic ? logarithmAt(*m_core, input) : linearAt(*m_core, input);
        terms.pop_back();
        std::ranges::transform(terms, terms.begin(), asFraction);
        return terms;
    } catch (const InputError&) {
        return std::nullopt;
    }
}

void LinearForm::require(Region& region, const Observation& observation, const std::optional<Number>& capValue,
                         int source, bool slack) const {
    const auto& [value, unit] = observation.figure;
    std::optional<Interval> wanted = inverted({value - unit / 2, value + unit / 2}, observation.input, capValue);
    if (!wanted || (m_isLogarithmic && wanted->most && wanted->most->sign() < 0)) {
        // No constants can give this observation, so it adds the impossible constraint 0 <= -1.
        region.require(Point(constants() + (slack ? 1 : 0)), -1, source);
        return;
    }
    if (m_isLogarithmic) {
        const auto logarithm = [](const std::optional<Number>& end) {
            return end && end->sign() > 0 ? std::optional(end->ln()) : std::nullopt;
        };
        wanted = {logarithm(wanted->least), logarithm(wanted->most)};
    }
    Point terms = m_isLogarithmic ? logarithmAt(*m_core, observation.input) : linearAt(*m_core, observation.input);
    const Number known = terms.back();
    terms.pop_back();
    const bool isExact = std::ranges::all_of(terms, &Number::isExact);
    std::ranges::transform(terms, terms.begin(), asFraction);
    for (const auto& [end, side] : {std::pair(wanted->most, 1), std::pair(wanted->least, -1)}) {
        if (end) {
            const Number bound = (*end - known) * side;
            Point factors = scaled(terms, side);
            if (slack) {
                factors.emplace_back(-1);
            }
            region.require(std::move(factors),
                           isExact && bound.isExact() ? bound
                                                      : asFraction(bound + roundingMargin() * (1 + bound.abs())),
                           source);
        }
    }
}

Region LinearForm::regionFor(std::span<const Observation> observations, bool slack, bool isCapReached) const {
    Region region;
    const markup::ShownFigure& highest = highestOf(observations).figure;
    const auto capValue = m_cap && isCapReached ? std::optional(highest.value) : std::nullopt;
    for (int index = 0; index < std::ssize(observations); ++index) {
        try {
            require(region, observations[static_cast<size_t>(index)], capValue, index, slack);
        } catch (const InputError&) {
            // A term is too large, or has no logarithm, as 0^b. Such an observation is only checked afterwards.
            continue;
        }
    }
    if (!m_cap) {
        return region;
    }
    // If the shape rounds to whole numbers, the highest observation is the cap exactly. Otherwise the cap may lie
    // anywhere within that observation's last digit.
    const bool isWhole =
        highest.unit <= 1 && std::ranges::any_of(m_layers, [](const Node* layer) { return rounds(*layer); });
    for (const int side : {-1, 1}) {
        Point factors(constants() + (slack ? 1 : 0));
        factors[*m_cap] = side;
        region.require(factors, highest.value * side + (isWhole ? 0 : highest.unit / 2));
    }
    return region;
}

Number LinearForm::valueOf(size_t constant, const Number& coordinate) const {
    // The clamp keeps the exponential within the range of a Number.
    constexpr int largestLogarithm = 100'000;
    if (!isLogarithmic(constant)) {
        return coordinate;
    }
    return std::clamp(coordinate, Number(-largestLogarithm), Number(largestLogarithm)).exp();
}

void LinearForm::fix(Region& region, size_t constant, const Number& value) const {
    const Number coordinate = isLogarithmic(constant) ? asFraction(value.ln()) : value;
    for (const int side : {-1, 1}) {
        Point factors(constants());
        factors[constant] = side;
        region.require(factors, coordinate * side);
    }
}

} // namespace tower::fit
