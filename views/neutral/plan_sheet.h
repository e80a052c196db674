#pragma once

#include "models/common/progress.h"
#include "models/neutral/reports/advice.h"
#include "views/state/planning.h"

#include <QDateTime>

class QWidget;

namespace tower::neutral {

using PlanReportOf = NeutralAdvice (*)(const RulebookPtr&, const NeutralInputs&, const NumberFormat&,
                                       const QDateTime& now, Progress&);

/// Makes a page with every field that the plan depends on, over one of the reports on the plan.
QWidget* makePlanSheet(const Planning& planning, PlanReportOf reportOf);

} // namespace tower::neutral
