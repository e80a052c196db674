#pragma once

#include "models/report/table.h"
#include "models/rulebook/rulebook.h"

class QWidget;

namespace tower {

/// Lets the user choose a wikitable's rows, columns and style beside a preview, then copy or save it.
void showWikitableDialog(QWidget* parent, const Table& table, Notation notation, const RulebookPtr& book);

} // namespace tower
