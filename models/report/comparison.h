#pragma once

#include "models/report/report.h"

namespace tower {

QString ratingName(Rating rating);

/// The report with what pinned inputs gave beside it: their answers, their curves, and a column of changes after
/// each column that differs. Answers pair by id, tables and curves by name, and rows by key.
Report compared(Report report, const Report& pinned);

} // namespace tower
