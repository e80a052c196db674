#pragma once

#include "models/neutral/reports/advice.h"
#include "views/report/sheet.h"

namespace tower::neutral {

/// Adds fields for the levels and points, which are checked against each other, and a menu that changes them
/// together.
void addLevelFields(InputBar& inputs, const Planning& planning);
QWidget* addResourcesField(InputBar& inputs);
void addIncomeField(InputBar& inputs);
void addSphereField(InputBar& inputs);
void addBestSphereField(InputBar& inputs);

/// Says which of the player's figures a page's what-if replaces.
struct Explored {
    bool points = false;
    bool budget = false;
};

/// Adds a switch between the player's figures and a what-if, and the fields of whichever is on.
void addWhatIfFields(InputBar& inputs, const Planning& planning, Explored explored);
/// Adds a caution with the player's real figures if a what-if is on.
Report markedIfWhatIf(Report report, const NeutralInputs& inputs, Explored explored, const NumberFormat& format);

} // namespace tower::neutral
