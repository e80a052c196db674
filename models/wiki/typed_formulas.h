#pragma once

#include "models/wiki/finding.h"
#include "models/wiki/words/vocabulary.h"

#include <map>

namespace tower::wiki {

/// What to store in Pairings for a formula or a rule's id. Throws InputError if it is none, or has several
/// variables.
QString pairingWithFormula(const Rulebook& book, const QString& text);
/// Empty if the pairing is not with a typed formula.
QString formulaOfPairing(const QString& pairing);
/// The place that stands for every column with this heading.
QString placeOfColumn(const QString& heading);
/// Theirs, wherever one is needed.
const Provenance& typedProvenance();

/// Makes the formulas that an editor has typed look like rules, for one check.
class TypedFormulas {
public:
    /// Leaves out those that the rules no longer allow.
    TypedFormulas(const Rulebook& book, const Pairings& pairings);

    const Fact* factFor(const QString& pairing) const;

private:
    struct Entry {
        Rule rule;
        Fact fact;
    };

    std::map<QString, Entry> m_entries;
};

} // namespace tower::wiki
