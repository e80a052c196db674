#pragma once

#include "models/report/report.h"

namespace tower {

/// The report with what pinned inputs gave beside it: their answers, their curves, and a column of changes after
/// each column that differs.
Report compared(Report report, const Report& pinned);

} // namespace tower
