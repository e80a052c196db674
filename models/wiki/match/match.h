#pragma once

#include "models/wiki/extract/mention.h"
#include "models/wiki/vocabulary/facts.h"

namespace tower::wiki {

/// A fact that a figure may stand for, judged by words alone.
struct Match {
    enum class Basis {
        /// The fact's cues are in the figure's label.
        Words,
        /// The label is the rule's name.
        RuleName,
        /// The editor has said so.
        Pairing,
    };

    const Fact* fact = nullptr;
    Basis basis = Basis::Words;
    /// How many words of the label the fact accounts for, less those that it does not.
    int score = 0;
    /// How many of the things that the fact is about are named nowhere.
    int unnamed = 0;
    /// One of those is its creature or thing, as opposed to a word such as "cheat".
    bool lacksSubject = false;
    /// The fact varies, and the page does not say at which distance or level.
    bool lacksInput = false;
    /// A word that makes the figure another one: a measure or a subject that the fact does not account for.
    const Word* otherMeasure = nullptr;

    /// The greater is the better match.
    auto rank() const {
        return std::tuple(!otherMeasure && !lacksInput && !fact->neverDecides, unnamed == 0, score);
    }
};

/// The second stage: the facts that a figure with this context may stand for, the best first. It never looks at a
/// figure's value, so a wrong value cannot steer it to another rule. The matches refer to the context.
///
/// For "The first Armor cheat costs 120 tokens", the price at a level lacks its input and does not account for
/// "first". The base price accounts for "first", "Armor", "cheat", "costs" and "tokens", and comes first.
std::vector<Match> matchFacts(const Context& context, const Facts& facts);

} // namespace tower::wiki
