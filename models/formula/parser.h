// The parser turns a formula's text into a tree of Nodes, by recursive descent. docs/formulas.md describes the
// language for users. From the loosest binding to the tightest, the grammar is:
//
//   comparison  = sum [ ("<" | "<=" | ">" | ">=" | "=" | "!=") sum ]
//   sum         = product { ("+" | "-") product }
//   product     = signedPower { [ "*" | "/" | "mod" ] signedPower }
//   signedPower = ("-" | "+" | "√") signedPower | primary [ superscript ] [ "%" ] [ "^" signedPower ]
//   primary     = number | name [ "(" arguments ")" ] | "(" comparison ")"
//
// For example, "round(0.38d + 1)" with the variable d becomes Round(Add(Multiply(0.38, d), 1)). The * may be left
// out as it is there, but not where people read the result in two ways: "1/2d" is refused.
#pragma once

#include "models/formula/formula.h"

namespace tower {

inline constexpr qsizetype maxFormulaLength = 2000;
inline constexpr int maxFormulaNesting = 64;

/// Resolves every name, to one of the variables or a formula of the scope. An error names the column.
Formula parseFormula(const QString& text, const QStringList& variables = {}, const Scope* scope = nullptr);

/// Returns the names that the text needs values for, in their order. Throws InputError for any other fault.
QStringList unknownNames(const QString& text, const Scope* scope);

} // namespace tower
