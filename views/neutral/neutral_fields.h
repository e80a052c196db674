#pragma once

#include "models/neutral/reports/plan_report.h"
#include "views/report/sheet.h"

namespace tower::neutral {

/// The levels and points, checked against each other, with the buttons that change them together.
void addLevelFields(InputBar& inputs, const Planning& planning);
QWidget* addAmountField(InputBar& inputs, const FieldLabel& label, Number NeutralInputs::* amount);
QWidget* addResourcesField(InputBar& inputs);
void addIncomeField(InputBar& inputs);
void addSphereField(InputBar& inputs);

struct Explored {
    bool points = false;
    bool budget = false;
};

/// A switch between the player's figures and a what-if, and the fields of whichever is on.
void addWhatIfFields(InputBar& inputs, const Planning& planning, Explored explored);
/// Marks a report that is not about the player.
Report markedIfWhatIf(Report report, const NeutralInputs& inputs, Explored explored, const NumberFormat& format);
SheetResult withButtons(NeutralAdvice advice, const Profile& profile);

} // namespace tower::neutral
