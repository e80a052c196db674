#include "models/formula/shape.h"

#include <algorithm>
#include <set>

namespace tower {
namespace {

constexpr Shape geometricShape{Shape::Kind::Geometric};
constexpr Shape otherShape{Shape::Kind::Other};

template <typename Visitor>
void visitNodes(const Node& node, const Visitor& visitor) {
    visitor(node);
    for (const Node& operand : node.operands) {
        visitNodes(operand, visitor);
    }
}

Shape polynomialShape(qint64 degree) {
    return degree <= Shape::maxDegree ? Shape{Shape::Kind::Polynomial, static_cast<int>(degree)} : otherShape;
}

Shape shapeOfPower(const Node& node, Shape base, Shape exponent) {
    if (base.isConstant()) {
        return exponent.kind == Shape::Kind::Polynomial && exponent.degree == 1 ? geometricShape : otherShape;
    }
    if (base.kind == Shape::Kind::Geometric && exponent.isConstant()) {
        return geometricShape;
    }
    const Node& power = node.operands[1];
    if (base.kind == Shape::Kind::Polynomial && power.op == Op::Literal && power.literal.isInteger() &&
        power.literal <= Shape::maxDegree) {
        return polynomialShape(base.degree * *power.literal.toInteger());
    }
    return otherShape;
}

Shape shapeOfNode(const Node& node, const std::vector<Shape>& variables) {
    bool varies = false;
    visitNodes(node, [&](const Node& inner) {
        varies = varies || (inner.op == Op::Variable && !variables[inner.variable].isConstant());
    });
    if (!varies) {
        return {};
    }
    if (node.op == Op::Variable) {
        return variables[node.variable];
    }
    if (node.op > Op::Power) {
        return otherShape;
    }
    std::vector<Shape> operands;
    operands.reserve(node.operands.size());
    for (const Node& operand : node.operands) {
        operands.push_back(shapeOfNode(operand, variables));
    }
    const Shape left = operands.front();
    const Shape right = operands.back();
    const bool polynomials = left.kind == Shape::Kind::Polynomial && right.kind == Shape::Kind::Polynomial;
    const auto keepsRatio = [](Shape shape) { return shape.isConstant() || shape.kind == Shape::Kind::Geometric; };
    const Shape scaled = keepsRatio(left) && keepsRatio(right) ? geometricShape : otherShape;
    switch (node.op) {
    case Op::Call:
        return shapeOfNode(node.callee->root, operands);
    case Op::Negate:
        return left;
    case Op::Multiply:
        return polynomials ? polynomialShape(left.degree + right.degree) : scaled;
    case Op::Divide:
        return right.isConstant() ? left : scaled;
    case Op::Power:
        return shapeOfPower(node, left, right);
    default:
        return polynomials ? polynomialShape(std::max(left.degree, right.degree)) : otherShape;
    }
}

} // namespace

Shape shapeOf(const Formula& formula) {
    std::vector<Shape> variables(static_cast<size_t>(formula.variables.size()));
    variables.at(0) = polynomialShape(1);
    return shapeOfNode(formula.root, variables);
}

std::vector<const Formula*> calleesOf(const Formula& formula) {
    std::vector<const Formula*> callees;
    visitNodes(formula.root, [&](const Node& node) {
        if (node.callee && std::find(callees.begin(), callees.end(), node.callee) == callees.end()) {
            callees.push_back(node.callee);
        }
    });
    return callees;
}

std::vector<Number> breakpointsOf(const Formula& formula) {
    std::set<Number> starts;
    std::vector<const Formula*> reached{&formula};
    for (size_t next = 0; next < reached.size(); ++next) {
        visitNodes(reached[next]->root, [&](const Node& node) {
            if (node.op == Op::Steps) {
                for (size_t i = 1; i < node.operands.size(); i += 2) {
                    starts.insert(node.operands[i].literal);
                }
            }
            if (node.callee && std::find(reached.begin(), reached.end(), node.callee) == reached.end()) {
                reached.push_back(node.callee);
            }
        });
    }
    return {starts.begin(), starts.end()};
}

} // namespace tower
