// The Compare feature lets a user pin their inputs, change them, and see what the change does. A pane makes one
// report for the pinned inputs and one for the current inputs, and compared() merges the two.
//
// For example, if a row's price was 200 and is now 300, a column "Price, change" follows the price and shows ×1.5,
// rated as worse. If a count was 12 and is now 9, its change column shows -3.
#pragma once

#include "models/report/report.h"

namespace tower {

QString ratingName(Rating rating);

/// Returns the report with the pinned results added: their answers, their curves, and a column of changes after
/// each column that differs. Answers are paired by id, tables and curves by name, and rows by key.
Report compared(Report report, const Report& pinned);

} // namespace tower
