#pragma once

#include "models/formula/formula.h"

namespace tower {

inline constexpr qsizetype maxFormulaLength = 2000;
inline constexpr int maxFormulaNesting = 64;

/// Resolves every name, to one of the variables or a formula of the scope. An error names the column.
Formula parseFormula(const QString& text, const QStringList& variables = {}, const Scope* scope = nullptr);

} // namespace tower
