#include "models/wiki/words/fact_match.h"

#include <algorithm>

namespace tower::wiki {
namespace {

Terms allOf(const std::vector<Terms>& words) {
    Terms all;
    for (const Terms& word : words) {
        all |= word;
    }
    return all;
}

class Matcher {
public:
    Matcher(const Clues& clues, const Vocabulary& vocabulary)
        : m_clues(clues), m_vocabulary(vocabulary), m_near(allOf(clues.words)),
          m_inherited(has(m_near, Role::Bare) || clues.topic.cuesAreHeading ? allOf(clues.topic.cues) : Terms()),
          m_present(m_near | m_inherited | clues.unit | clues.marker), m_absent(absentWith({})),
          m_absentAbove(absentWith(m_inherited)), m_strict(vocabulary.measures) {
        for (const Terms& members : std::span(vocabulary.families).subspan(thingFamily)) {
            m_strict |= members;
        }
        m_strict &=
            ~(termOf(Role::Stranger) |
              (has(m_near, Role::Formula) ? vocabulary.idleBesideFormulas | termOf(Role::Percent) : Terms()));
    }

    std::optional<Match> matchFor(const Fact& fact) const {
        if (std::ranges::none_of(fact.cues, [&](const Cue& cue) { return m_present[cue.telling]; })) {
            return std::nullopt;
        }
        const bool isFormula = has(m_near, Role::Formula);
        const Terms& place = m_clues.topic.chosen[placeFamily];
        if ((fact.place.any() && place.any() && (place & fact.place).none()) ||
            (isFormula && (!fact.input || fact.target.isKeyed)) ||
            (m_clues.isDistance &&
             std::ranges::none_of(fact.cues, [](const Cue& cue) { return has(cue.marker, Role::Distance); }))) {
            return std::nullopt;
        }
        const bool inherits = !isCued(fact, m_absent);
        if (inherits && (m_inherited.none() || !isCued(fact, m_absentAbove))) {
            return std::nullopt;
        }
        // Gear is the player's, so "the monsters' armor goes up to 3" is not about its cap.
        const Terms others =
            m_vocabulary.families[creatureFamily] & ~(termOf(Role::You) | termOf(Role::Stranger) | fact.explains);
        if (fact.target.isKeyed && (m_near & others).any()) {
            return std::nullopt;
        }
        Match match{&fact, Evidence::Named};
        if (!weighSubject(match)) {
            return std::nullopt;
        }
        weighWords(match, m_clues.words);
        if (inherits) {
            weighWords(match, m_clues.topic.cues);
        }
        const bool hasInput = fact.input && hasInputFor(fact, m_clues.topic.inputs);
        // A generator's name says more than its tier does.
        match.score += hasInput && !isFormula && fact.input != Role::Tier ? 1 : 0;
        if (m_clues.isDoubtful || fact.isWeak || (fact.input && !isFormula && !hasInput)) {
            match.evidence = Evidence::Doubtful;
        }
        const bool isPresumed =
            isFormula ? !match.lacksSubject || (fact.presumedBy & fact.explains).any()
                      : has(m_near, Role::Labelled) && (fact.presumedBy & (m_near | fact.explains)).any();
        if (match.evidence == Evidence::Possible && isPresumed) {
            match.evidence = Evidence::Presumed;
        }
        return match;
    }

private:
    static bool isCued(const Fact& fact, const Cue& absent) {
        return std::ranges::any_of(fact.cues, [&](const Cue& cue) {
            return (cue.near & absent.near).none() && (cue.unit & absent.unit).none() &&
                   (cue.marker & absent.marker).none() && (cue.without & absent.without).none();
        });
    }

    /// What no cue may ask for. A label stands both before its figure and for its unit.
    Cue absentWith(const Terms& inherited) const {
        const Terms label = has(m_near, Role::Labelled) ? inherited : Terms();
        return {~(m_near | inherited), ~(m_clues.unit | label), ~(m_clues.marker | label),
                m_clues.topic.givenInputs()};
    }

    /// False if the figure is plainly another's.
    bool weighSubject(Match& match) const {
        const Fact& fact = *match.fact;

        for (const Terms& group : fact.about) {
            const auto* family = std::ranges::find_if(
                m_vocabulary.families, [&](const Terms& members) { return (group & ~members).none(); });
            const bool isMember = family != m_vocabulary.families.end();
            const Terms& chosen =
                isMember ? m_clues.topic.chosen.at(static_cast<size_t>(family - m_vocabulary.families.begin()))
                         : m_clues.topic.mentioned;
            if (isMember && &group == &fact.about.front() && m_clues.rowNames.contains(fact.target.rowKey)) {
                ++match.score;
            } else if (has(group, Role::Stranger) ||
                       (isMember && chosen.any() && (group & (chosen | m_clues.topic.mentioned)).none())) {
                return false;
            } else if (isMember && chosen.any() && (group & chosen).none()) {
                match.evidence = Evidence::Doubtful;
            } else if ((group & chosen).none()) {
                match.evidence = std::min(match.evidence, Evidence::Possible);
                match.lacksSubject |= isMember && family != m_vocabulary.families.begin();
                ++match.lacks;
            }
        }
        match.score -= match.lacks;
        return true;
    }

    void weighWords(Match& match, const std::vector<Terms>& words) const {
        for (const Terms& word : words) {
            if ((word & match.fact->explains & ~(termOf(Role::Labelled) | termOf(Role::Bare))).any()) {
                ++match.score;
            } else if ((word & m_strict).any()) {
                match.evidence = Evidence::Doubtful;
                --match.score;
            }
        }
    }

    const Clues& m_clues;
    const Vocabulary& m_vocabulary;
    Terms m_near;
    Terms m_inherited;
    Terms m_present;
    Cue m_absent;
    Cue m_absentAbove;
    Terms m_strict;
};

} // namespace

bool Clues::has(Role role) const {
    return std::ranges::any_of(words, [&](const Terms& word) { return wiki::has(word, role); });
}

std::vector<Match> matchesFor(const Clues& clues, const Vocabulary& vocabulary) {
    const Matcher matcher(clues, vocabulary);
    std::vector<Match> matches;
    for (const Fact& fact : std::span(vocabulary.facts).first(vocabulary.cuedFacts)) {
        if (const auto match = matcher.matchFor(fact)) {
            matches.push_back(*match);
        }
    }
    std::ranges::stable_sort(matches, std::greater(),
                             [](const Match& match) { return std::pair(match.evidence, match.score); });
    return matches;
}

bool hasInputFor(const Fact& fact, const Inputs& inputs) {

    return inputs.at(static_cast<size_t>(*fact.input)) ||
           (inputs[static_cast<size_t>(Role::Rung)] && fact.countsRungs());
}

const Fact* suggestionFrom(std::span<const Match> matches) {
    const auto found = std::ranges::find_if(matches, [&](const Match& match) {
        return match.score >= matches.front().score &&
               (!match.lacksSubject || (match.fact->presumedBy & match.fact->explains).any());
    });
    return found == matches.end() ? nullptr : found->fact;
}

} // namespace tower::wiki
