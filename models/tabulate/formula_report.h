#pragma once

#include "models/common/progress.h"
#include "models/fit/formula_inputs.h"
#include "models/report/report.h"
#include "models/rulebook/rulebook.h"

namespace tower::tabulate {

/// Tabulates a formula over a range. The report also shows where it differs from a second formula or from observed
/// values, and where the result depends on how .5 is rounded.
Report formulaReport(const RulebookPtr& book, const fit::FormulaInputs& inputs, const NumberFormat& format,
                     Progress& progress);

} // namespace tower::tabulate
