#include "models/wiki/vocabulary/named_constants.h"

#include "models/formula/parser.h"

#include <algorithm>
#include <numeric>

namespace tower::wiki {
namespace {

using Constants = std::map<QString, NumberInText>;

bool isCommutative(Op op) {
    return op == Op::Add || op == Op::Multiply || op == Op::Min || op == Op::Max;
}

/// The operands of a node, with a*b*c flattened into one list.
std::vector<const Node*> operandsOf(const Node& node) {
    std::vector<const Node*> operands;
    for (const Node& operand : node.operands) {
        if (isCommutative(node.op) && operand.op == node.op) {
            const std::vector<const Node*> inner = operandsOf(operand);
            operands.insert(operands.end(), inner.begin(), inner.end());
        } else {
            operands.push_back(&operand);
        }
    }
    return operands;
}

class ShapeMatcher {
public:
    /// The shape's first variables are the rule's own, and the rest are the names of constants.
    ShapeMatcher(const Formula& shape, size_t ruleVariables) : m_shape(shape), m_ruleVariables(ruleVariables) {}

    bool matches(const Node& shape, const Node& rule, Constants& found) const {
        if (shape.op == Op::Variable && shape.variable >= m_ruleVariables) {
            found[m_shape.variables.at(static_cast<qsizetype>(shape.variable))] = {rule.span, rule.literal};
            return rule.op == Op::Literal;
        }
        if (shape.op != rule.op || shape.variable != rule.variable || shape.callee != rule.callee ||
            shape.literal != rule.literal) {
            return false;
        }
        return operandsMatch(operandsOf(shape), operandsOf(rule), isCommutative(shape.op), found);
    }

private:
    bool operandsMatch(const std::vector<const Node*>& shapes, const std::vector<const Node*>& rules,
                       bool inAnyOrder, Constants& found) const {
        if (shapes.size() != rules.size()) {
            return false;
        }
        // Our shapes have at most three operands in a row, so trying every order is cheap.
        std::vector<size_t> order(shapes.size());
        std::iota(order.begin(), order.end(), 0);
        do {
            size_t index = 0;
            while (index < shapes.size() && matches(*shapes[index], *rules[order[index]], found)) {
                ++index;
            }
            if (index == shapes.size()) {
                return true;
            }
        } while (inAnyOrder && std::ranges::next_permutation(order).found);
        return false;
    }

    const Formula& m_shape;
    size_t m_ruleVariables;
};

} // namespace

Constants namedConstants(const Rule& rule, const QString& shape) {
    QStringList names = rule.formula.variables + unknownNames(shape, rule.book);
    names.removeDuplicates();
    const Formula parsed = parseFormula(shape, names, rule.book);
    Constants found;
    const ShapeMatcher matcher(parsed, static_cast<size_t>(rule.formula.variables.size()));
    return matcher.matches(parsed.root, rule.formula.root, found) ? found : Constants();
}

} // namespace tower::wiki
