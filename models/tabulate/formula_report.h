#pragma once

#include "models/common/progress.h"
#include "models/fit/formula_inputs.h"
#include "models/report/report.h"
#include "models/rulebook/rulebook.h"

namespace tower::tabulate {

/// A formula over a range: against a second one, against observed values, and where rounding decides.
Report formulaReport(const RulebookPtr& book, const fit::FormulaInputs& inputs, const NumberFormat& format,
                     Progress& progress);

} // namespace tower::tabulate
