#pragma once

#include "models/common/error.h"
#include "models/formula/number.h"

#include <QStringList>

#include <vector>

namespace tower {

struct Formula;

enum class Op {
    Literal,
    Variable,
    Call,
    Negate,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    If,
    Steps,
    Round,
    Floor,
    Ceil,
    Abs,
    Min,
    Max,
    Sqrt,
    Log10,
    Log2,
    Log,
    Ln,
    Exp,
    Trunc,
    Mod,
};

/// A node of a parsed formula. The operands of Steps are the input, then each step's start and value in turn.
struct Node {
    Op op = Op::Literal;
    /// The token that stands for this node: its operator, name or digits.
    Span span;
    bool bracketed = false;
    Number literal;
    size_t variable = 0;
    const Formula* callee = nullptr;
    std::vector<Node> operands;
};

/// What a formula's result has to be for its users to make sense of it.
struct ResultBounds {
    bool whole = false;
    std::optional<Number> least;
    std::optional<Number> most;
};

/// Parsed once, evaluated many times. The formulas that it calls must outlive it.
struct Formula {
    /// Empty unless other formulas can call it.
    QString id;
    QStringList variables;
    QString text;
    Node root;
    ResultBounds bounds;
};

/// The formulas that may be called by name.
class Scope {
public:
    virtual ~Scope() = default;
    virtual const Formula* findFormula(const QString& name) const = 0;
    virtual QStringList formulaNames() const = 0;
};

} // namespace tower
