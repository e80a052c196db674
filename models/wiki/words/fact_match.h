#pragma once

#include "models/wiki/words/topic.h"

namespace tower::wiki {

/// All that a page says of one figure.
struct Clues {
    Topic topic;
    /// The words of its clause, or of its column's heading and its row's name.
    std::vector<Terms> words = {};
    /// The words just after it, and just before it.
    Terms unit = {};
    Terms marker = {};
    /// Something beside it makes it an opinion, or a figure of another kind.
    bool isDoubtful = false;
    /// It is a distance, so only a rule about distances can be meant.
    bool isDistance = false;
    /// Name keys of its row.
    QStringList rowNames = {};

    bool has(Role role) const;
};

enum class Evidence {
    /// Its words fit, but others speak against it.
    Doubtful,
    /// Nothing says whose figure it is.
    Possible,
    /// Nor here, but hardly anything else looks like this.
    Presumed,
    Named,
};

struct Match {
    const Fact* fact = nullptr;
    Evidence evidence = Evidence::Doubtful;
    /// How many of the figure's words the fact accounts for.
    int score = 0;
    /// The subject alone is missing, so a list of figures may go through the subjects in their order.
    bool lacksSubject = false;
    /// How many of the things that the fact is about are named nowhere.
    int lacks = 0;

    bool ties(const Match& other) const { return evidence == other.evidence && score == other.score; }
};

/// The best first. A title that excludes our rules is not looked at here.
std::vector<Match> matchesFor(const Clues& clues, const Vocabulary& vocabulary);

/// What to tell the editor that a figure might be. Null if that would be a blind guess at its subject.
const Fact* suggestionFrom(std::span<const Match> matches);

/// Whether the page gives what the fact needs to mean one number.
bool hasInputFor(const Fact& fact, const Inputs& inputs);

} // namespace tower::wiki
