#pragma once

#include "models/formula/formula.h"

#include <array>

namespace tower {

/// A function that is built into the formula language.
struct Function {
    QStringView name;
    Op op;
    size_t arguments;
    /// These say whether it takes any number of further arguments, or one optional argument.
    bool orMore = false;
    bool orOneMore = false;
    /// The name is also an ordinary word, so a variable may have it and then hides the function.
    bool yieldsToVariable = false;
};

inline constexpr auto builtInFunctions = std::to_array<Function>({
    {u"if", Op::If, 3},
    {u"steps", Op::Steps, 3, true},
    {u"round", Op::Round, 1, false, true},
    {u"trunc", Op::Trunc, 1, false, true},
    {u"floor", Op::Floor, 1, false, true},
    {u"ceil", Op::Ceil, 1, false, true},
    {u"abs", Op::Abs, 1},
    {u"min", Op::Min, 2, true},
    {u"max", Op::Max, 2, true},
    {u"sqrt", Op::Sqrt, 1},
    {u"log10", Op::Log10, 1},
    {u"log2", Op::Log2, 1},
    {u"log", Op::Log, 2},
    {u"ln", Op::Ln, 1},
    {u"exp", Op::Exp, 1},
    {u"pow", Op::Power, 2},
    {u"mod", Op::Mod, 2},
    // The rest are the names that spreadsheets use.
    {u"roundup", Op::RoundUp, 1, false, true, true},
    {u"rounddown", Op::Trunc, 1, false, true, true},
    {u"mround", Op::RoundToMultiple, 2, false, false, true},
    {u"ceiling", Op::Ceil, 1, false, true, true},
    {u"int", Op::Floor, 1, false, false, true},
    {u"power", Op::Power, 2, false, false, true},
    {u"quotient", Op::Quotient, 2, false, false, true},
    {u"sign", Op::Sign, 1, false, false, true},
});

/// Returns the function of this name in any letter case, or null.
inline const Function* findFunction(QStringView name) {
    for (const Function& function : builtInFunctions) {
        if (function.name.compare(name, Qt::CaseInsensitive) == 0) {
            return &function;
        }
    }
    return nullptr;
}

} // namespace tower
