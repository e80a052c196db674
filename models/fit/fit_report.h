#pragma once

#include "models/fit/fit.h"
#include "models/fit/formula_inputs.h"
#include "models/report/report.h"
#include "models/rulebook/rule_edits.h"
#include "models/rulebook/rulebook.h"

namespace tower::fit {

/// Reads the observations in the inputs, and fits them. Throws InputError.
FitResult fitOf(const RulebookPtr& book, const FormulaInputs& inputs, DecimalMark mark, const Progress& progress);

/// Returns the formula that fits, as a rule that has no name yet. Throws InputError if none fits.
OwnRule fittedRule(const RulebookPtr& book, const FormulaInputs& inputs, DecimalMark mark);

/// The table has a row for each constant, and the formula in its summary.
Table constantsTable(const FitResult& result, const FormulaInputs& inputs);

/// Reports the observations and what fits them. An error that prevents a fit becomes the answer instead of being
/// thrown, so that the observations stay in view to be edited.
Report fitReport(const RulebookPtr& book, const FormulaInputs& inputs, const NumberFormat& format,
                 const Progress& progress);

/// Applies an edit of one cell in the report's table, whose rows are numbered from 1. Throws InputError.
QString withObservationEdited(const QString& observed, int rowNumber, const QString& key, const QString& text,
                              DecimalMark mark);

} // namespace tower::fit
