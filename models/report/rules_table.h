#pragma once

#include "models/report/table.h"
#include "models/rulebook/rulebook.h"

namespace tower {

Label confidenceCell(Confidence confidence);

/// Tells whether the rule's id or name contains the text, in any case.
bool matchesSearch(const Rule& rule, const QString& text);

/// Lists every rule whose id or name contains the filter.
Table rulesTable(const RulebookPtr& book, const QString& filter = {});

} // namespace tower
