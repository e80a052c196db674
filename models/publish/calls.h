#pragma once

#include "models/publish/publisher.h"
#include "models/report/wikitable.h"

namespace tower::publish {

/// Returns the name as a call needs it, without "Module:" or "Template:". Throws InputError if no page can have it.
QString pageNameFrom(const QString& typed);

/// Returns wikitext such as {{#invoke:TowerRules|value|adventure.enemy.health|25}}.
QString callText(const WikiPage& page, const QString& id, std::span<const Number> inputs);

/// Returns what writes a call for each cell that is one published rule's value. The wiki rounds a value that is not
/// whole to the decimals given, or to two.
CellWriter cellsAsCalls(const RulebookPtr& book, const WikiPage& page, std::optional<int> decimals);

} // namespace tower::publish
