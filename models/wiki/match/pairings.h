#pragma once

#include "models/wiki/finding.h"
#include "models/wiki/match/match.h"

#include <map>

namespace tower::wiki {

/// What to store in Pairings for a formula or a rule's id. Throws InputError if it is none, or has several
/// variables.
QString pairingWithFormula(const Rulebook& book, const QString& text);
/// Empty if the pairing is not with a typed formula.
QString formulaOfPairing(const QString& pairing);
/// The place that stands for every column with this heading.
QString placeOfColumn(const QString& heading);
/// The provenance of every typed formula.
const Provenance& typedProvenance();

/// These convert to and from the object that a rules file has as "check_as".
Json placesOfPairings(const Pairings& pairings);
Pairings pairingsOfPlaces(const Json& places);

/// Format 1 of the file named a rule's constant by its position, and format 2 by its name.
inline constexpr int pairingsFormat = 2;
Json pairingsToJson(const Pairings& pairings);
Pairings pairingsFromJson(const Json& document);

/// The facts that an editor has paired places with. A typed formula is made to look like a rule.
class PairedFacts {
public:
    /// Leaves out the formulas that the rules no longer allow.
    PairedFacts(const Rulebook& book, const Facts& facts, Pairings pairings);

    /// Empty if the editor has said nothing of the place. The list is empty if none of the rules applies there.
    std::optional<std::vector<Match>> matchesFor(const Context& context) const;

private:
    struct Typed {
        Rule rule;
        Fact fact;
    };

    const Facts& m_facts;
    Pairings m_pairings;
    std::map<QString, Typed> m_typed;
};

} // namespace tower::wiki
