#pragma once

#include "models/formula/formula.h"

namespace tower {

inline constexpr qsizetype maxFormulaLength = 2000;
inline constexpr int maxFormulaNesting = 64;

/// Resolves every name, to one of the variables or a formula of the scope. An error names the column.
Formula parseFormula(const QString& text, const QStringList& variables = {}, const Scope* scope = nullptr);

/// The names that the text needs values for, in their order. Throws InputError for any other fault.
QStringList unknownNames(const QString& text, const Scope* scope);

} // namespace tower
