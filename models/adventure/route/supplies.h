#pragma once

#include "models/adventure/route/route_planner.h"
#include "models/report/table.h"

namespace tower::adventure {

/// What it takes, on average, to open the chests whose hearts a route counts on. Those are the chests of the rooms
/// that cost hearts.
struct Supplies {
    Number gates;
    Number rocks;
    /// The enemies of the whole route drop these.
    Number keysFound;
};

Supplies suppliesFor(const RulebookPtr& book, const Route& route);

/// Whether a cheat that is no part of a route's purchase is worth its price.
struct Verdict {
    QString name;
    int levels = 0;
    Number cost = {};
    QString reason = {};
    Derivation source = {};
};

/// Returns the verdicts on keys, bombs and the Loot Table, in that order. There may be no route.
std::array<Verdict, 3> verdictsFor(const RulebookPtr& book, const AdventureInputs& inputs, const Route* route);
/// Returns words such as "Buy none" or "Buy 2 levels".
QString verdictWords(const Verdict& verdict);
Table verdictsTable(const std::array<Verdict, 3>& verdicts);

} // namespace tower::adventure
