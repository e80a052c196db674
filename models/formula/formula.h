#pragma once

#include "models/common/error.h"
#include "models/formula/number.h"

#include <QStringList>

#include <vector>

namespace tower {

struct Formula;

/// The order matters: code tests for ranges such as Add to Divide, and Less to NotEqual.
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
    RoundUp,
    RoundToMultiple,
    Quotient,
    Sign,
};

/// A node of a parsed formula. The operands of Steps are the input, then each step's start and value in turn.
struct Node {
    Op op = Op::Literal;
    /// The span is that of the token which stands for this node: its operator, name or digits.
    Span span;
    bool bracketed = false;
    Number literal;
    /// For a Variable, this is an index into Formula::variables.
    size_t variable = 0;
    const Formula* callee = nullptr;
    std::vector<Node> operands;
};

/// The limits on a formula's result. Evaluation throws InputError for a result outside them.
struct ResultBounds {
    bool whole = false;
    std::optional<Number> least;
    std::optional<Number> most;
};

/// A formula is parsed once and evaluated many times. The formulas that it calls must outlive it.
struct Formula {
    /// The id is empty unless other formulas can call this one.
    QString id;
    QStringList variables;
    QString text;
    Node root;
    ResultBounds bounds;
};

/// A Scope holds the formulas that may be called by name.
class Scope {
public:
    virtual ~Scope() = default;
    virtual const Formula* findFormula(const QString& name) const = 0;
    virtual QStringList formulaNames() const = 0;
};

} // namespace tower
