// What a figure is called in a finding.
#pragma once

#include "models/wiki/vocabulary/facts.h"

namespace tower::wiki {

/// In words, such as "Rewards, Gems: limit".
QString subjectOf(const Target& target);
QString fieldSubject(const Rule& list, const QString& rowName, const QString& field);
/// "distance" for d.
QString inputName(const QString& variable);

} // namespace tower::wiki
