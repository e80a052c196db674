#pragma once

#include "models/fit/fit.h"
#include "models/fit/formula_inputs.h"
#include "models/report/report.h"
#include "models/rulebook/rule_edits.h"
#include "models/rulebook/rulebook.h"

namespace tower::fit {

/// Throws InputError.
FitResult fitOf(const RulebookPtr& book, const FormulaInputs& inputs, DecimalMark mark, const Progress& progress);

/// The formula that fits, as a rule that has no name yet. Throws InputError if none does.
OwnRule fittedRule(const RulebookPtr& book, const FormulaInputs& inputs, DecimalMark mark);

/// A row for each constant, with the formula in the summary.
Table constantsTable(const FitResult& result, const QString& variable);

/// The observations to edit, and what fits them. What stands in the way of a fit is said in the answer, so that
/// they stay in view.
Report fitReport(const RulebookPtr& book, const FormulaInputs& inputs, const NumberFormat& format,
                 const Progress& progress);

/// For the report's table, whose rows are numbered from 1. Throws InputError.
QString withObservationEdited(const QString& observed, int rowNumber, const QString& key, const QString& text,
                              DecimalMark mark);

} // namespace tower::fit
