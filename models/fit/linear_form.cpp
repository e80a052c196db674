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
    return node.op == Op::Round || node.op == Op::Floor || node.op == Op::Ceil || node.op == Op::Trunc;
}

bool isSteplike(const Node& node) {
    return hasConstant(node) && (rounds(node) || node.op == Op::Min || node.op == Op::Max ||
                                 std::ranges::any_of(node.operands, isSteplike));
}

/// Which operand of a layer leads on to the core.
size_t innerOf(const Node& layer) {
    const bool isCap = layer.op == Op::Min && isConstant(layer.operands[0]) && hasConstant(layer.operands[1]);
    return isCap || !hasConstant(layer.operands[0]) ? 1 : 0;
}

/// Logarithms are cut to fractions, and what they bound is widened by more than that loses.
constexpr int keptDigits = 36;
const Number& cutMargin() {
    static const Number margin = Number::fromDigits("1", -24);
    return margin;
}

/// A term this many powers of ten from 1 is twice as far out as any observed value. Exact work with terms beyond
/// it, such as the 1000^d that a search meets, would take ever longer.
constexpr double furthestTerm = 2000;

/// A term too small to hold counts as 0. Throws InputError for one too large.
Number asFraction(const Number& value) {
    if (value.isZero() || value.magnitude() < -furthestTerm) {
        return 0;
    }
    if (value.magnitude() > furthestTerm) {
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

std::optional<Interval> beforeRounding(Op op, const Interval& wanted, const Number& step) {
    const auto least = wanted.least ? std::optional((*wanted.least / step).ceil()) : std::nullopt;
    const auto most = wanted.most ? std::optional((*wanted.most / step).floor()) : std::nullopt;
    if (least && most && *least > *most) {
        return std::nullopt;
    }
    const auto reach = [&](const Number& whole, int way) -> Number {
        const bool comesFromThere = op == Op::Trunc ? whole.sign() * way >= 0 : (op == Op::Floor) == (way > 0);
        return (whole + (op == Op::Round ? Number(way) / 2 : Number(comesFromThere ? way : 0))) * step;
    };
    return Interval{least ? std::optional(reach(*least, -1)) : std::nullopt,
                    most ? std::optional(reach(*most, 1)) : std::nullopt};
}

/// For min, or with `way` -1 for max.
std::optional<Interval> beforeLimit(Interval wanted, const Number& limit, int way) {
    std::optional<Number>& near = way > 0 ? wanted.least : wanted.most;
    std::optional<Number>& far = way > 0 ? wanted.most : wanted.least;
    if (near && (*near - limit).sign() == way) {
        return std::nullopt;
    }
    if (far && (limit - *far).sign() != way) {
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
    for (; isSteplike(*node); node = &node->operands[node->operands.size() == 1 ? 0 : innerOf(*node)]) {
        const Node* other = node->operands.size() == 2 ? &node->operands[1 - innerOf(*node)] : nullptr;
        const bool isCap = other && node == &shape.root && node->op == Op::Min && isConstant(*other);
        const bool isOrdered = node->op == Op::Round || node->op == Op::Divide;
        const bool isLayer = rounds(*node) || node->op == Op::Min || node->op == Op::Max ||
                             (node->op >= Op::Add && node->op <= Op::Divide);
        if (!isLayer || node->operands.size() > 2 ||
            (other && ((hasConstant(*other) && !isCap) || (isOrdered && innerOf(*node) == 1)))) {
            return std::nullopt;
        }
        form.m_cap = isCap ? std::optional(other->variable - 1) : form.m_cap;
        form.m_layers.push_back(node);
    }
    form.m_core = node;
    if (LinearForm plain = form; plain.isLinear(*node)) {
        return plain;
    }
    form.m_isLogarithmic = true;
    return form.hasLinearLogarithm(*node) ? std::optional(form) : std::nullopt;
}

bool LinearForm::use(const Node& constant, Scale scale) {
    const Scale before = std::exchange(m_scales[constant.variable - 1], scale);
    return (before == Scale::Unused || before == scale) && m_cap != constant.variable - 1;
}

bool LinearForm::isLinear(const Node& node) {
    if (!hasConstant(node) || isConstant(node)) {
        return !isConstant(node) || use(node, Scale::Plain);
    }
    const bool isKnownFactor =
        !hasConstant(node.operands.back()) || (node.op == Op::Multiply && !hasConstant(node.operands.front()));
    return node.op >= Op::Negate && node.op <= Op::Divide && (node.op < Op::Multiply || isKnownFactor) &&
           std::ranges::all_of(node.operands, [&](const Node& operand) { return isLinear(operand); });
}

bool LinearForm::hasLinearLogarithm(const Node& node) {
    if (!hasConstant(node) || isConstant(node)) {
        return !isConstant(node) || use(node, Scale::Logarithmic);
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
    return node.op == Op::Literal    ? node.literal
           : node.op == Op::Variable ? input
                                     : evaluatePart(node, {&input, 1});
}

Point LinearForm::linearAt(const Node& node, const Number& input) const {
    if (!hasConstant(node) || isConstant(node)) {
        Point term(constants() + 1);
        term[isConstant(node) ? node.variable - 1 : constants()] = isConstant(node) ? 1 : knownAt(node, input);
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
        const Number known = isCap                         ? *capValue
                             : layer->operands.size() == 2 ? knownAt(layer->operands[1 - innerOf(*layer)], input)
                                                           : 0;
        std::optional<Interval> inner;
        if (rounds(*layer)) {
            inner = beforeRounding(layer->op, wanted, Number(10).pow(-known));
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
    for (const auto& [end, way] : {std::pair(wanted->most, 1), std::pair(wanted->least, -1)}) {
        if (end) {
            const Number bound = (*end - known) * way;
            Point factors = scaled(terms, way);
            if (slack) {
                factors.emplace_back(-1);
            }
            region.require(std::move(factors),
                           isExact && bound.isExact() ? bound : asFraction(bound + cutMargin() * (1 + bound.abs())),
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
    for (const int way : m_cap ? std::vector{-1, 1} : std::vector<int>()) {
        Point factors(constants() + (slack ? 1 : 0));
        factors[*m_cap] = way;
        // A whole number that the shape's rounding gives is not a rounding of something else.
        const bool isWhole =
            highest.unit <= 1 && std::ranges::any_of(m_layers, [](const Node* layer) { return rounds(*layer); });
        region.require(factors, highest.value * way + (isWhole ? 0 : highest.unit / 2));
    }
    return region;
}

Number LinearForm::valueOf(size_t constant, const Number& coordinate) const {
    constexpr int furthest = 100'000;
    return isLogarithmic(constant) ? std::clamp(coordinate, Number(-furthest), Number(furthest)).exp() : coordinate;
}

void LinearForm::fix(Region& region, size_t constant, const Number& value) const {
    const Number coordinate = isLogarithmic(constant) ? asFraction(value.ln()) : value;
    for (const int way : {-1, 1}) {
        Point factors(constants());
        factors[constant] = way;
        region.require(factors, coordinate * way);
    }
}

} // namespace tower::fit
