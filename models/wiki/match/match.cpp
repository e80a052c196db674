#include "models/wiki/match/match.h"

#include "models/wiki/extract/setting.h"

#include <algorithm>

namespace tower::wiki {
namespace {

bool contains(const Terms& all, const Terms& part) {
    return (part & all) == part;
}

bool givesInputFor(const Fact& fact, const Context& context) {
    return has(context.givenInputs, *fact.input) || (fact.target.isLadder && has(context.givenInputs, Role::Rung));
}

/// The terms that a cue can find around a figure.
struct CueTerms {
    Terms near;
    Terms unit;
    Terms marker;
};

class Matcher {
public:
    explicit Matcher(const Context& context)
        : m_context(context), m_isFormula(has(context.form, Role::Formula)),
          m_own{termsOf(context.label) | context.form, context.unit, context.marker}, m_withInherited(m_own),
          m_mustBeExplained(m_vocabulary.measures) {
        const Terms inherited = termsOf(context.inheritedLabel);
        m_withInherited.near |= inherited;
        if (has(context.form, Role::Labelled)) {
            m_withInherited.unit |= inherited;
            m_withInherited.marker |= inherited;
        }
        m_allTerms = m_withInherited.near | m_withInherited.unit | m_withInherited.marker;
        for (const Terms& members : std::span(m_vocabulary.families).subspan(thingFamily)) {
            m_mustBeExplained |= members;
        }
        if (m_isFormula) {
            m_mustBeExplained &= ~m_vocabulary.idleBesideFormulas;
        }
    }

    std::optional<Match> matchOf(const Fact& fact) const {
        // Most facts have no term in common with the figure, which is quicker to see than that no cue holds.
        if ((fact.explains & m_allTerms).none() || !isCued(fact, m_withInherited) || isRuledOut(fact)) {
            return std::nullopt;
        }
        Match match{&fact};
        if (!weighSubject(match)) {
            return std::nullopt;
        }
        weighWords(match, m_context.label);
        if (!isCued(fact, m_own)) {
            weighWords(match, m_context.inheritedLabel);
        }
        if (has(m_context.form, Role::Bare) && !match.otherMeasure) {
            const auto topic = std::ranges::find(m_context.label, plainTopic(), &Word::terms);
            match.otherMeasure = topic == m_context.label.end() ? nullptr : &*topic;
        }
        // A fraction, a grid or a range is a figure only for a fact that expects that form.
        if ((m_context.form & m_mustBeExplained & ~fact.explains).any()) {
            match.otherMeasure = &m_formAsWord;
        }
        if (fact.input && !m_isFormula) {
            match.lacksInput = !givesInputFor(fact, m_context);
            // An input that is used counts as a word accounted for. A tier does not, since a name says more.
            match.score += !match.lacksInput && fact.input != Role::Tier ? 1 : 0;
        }
        return match;
    }

private:
    bool isCued(const Fact& fact, const CueTerms& terms) const {
        return std::ranges::any_of(fact.cues, [&](const Cue& cue) {
            return contains(terms.near, cue.near) && contains(terms.unit, cue.unit) &&
                   contains(terms.marker, cue.marker) && (cue.without & m_context.givenInputs).none();
        });
    }

    bool isRuledOut(const Fact& fact) const {
        const Terms& place = m_context.subject[placeFamily];
        if (fact.place.any() && place.any() && (place & fact.place).none()) {
            return true;
        }
        if (m_isFormula && (!fact.input || fact.target.isByDistance)) {
            return true;
        }
        const auto isAboutDistance = [](const Cue& cue) { return has(cue.marker, Role::Distance); };
        if (m_context.isDistance && std::ranges::none_of(fact.cues, isAboutDistance)) {
            return true;
        }
        // Gear is the player's, so "the monsters' armor goes up to 3" is not about its cap.
        const Terms creatures = m_vocabulary.families[creatureFamily] & ~termOf(Role::You) & ~fact.explains;
        return fact.target.isByDistance && (m_own.near & creatures).any();
    }

    /// Returns false if the figure is about another member of one of the fact's families.
    bool weighSubject(Match& match) const {
        const Fact& fact = *match.fact;
        for (const Terms& wanted : fact.about) {
            const auto* family = std::ranges::find_if(
                m_vocabulary.families, [&](const Terms& members) { return contains(members, wanted); });
            const auto index = static_cast<size_t>(family - m_vocabulary.families.begin());
            if (index == familyCount || (index == placeFamily && m_context.subject[placeFamily].none())) {
                match.unnamed += (wanted & m_context.mentioned).none() ? 1 : 0;
                continue;
            }
            const Terms& nearest = m_context.subject.at(index);
            if (&wanted == &fact.about.front() && m_context.rowNames.contains(fact.target.rowKey)) {
                ++match.score;
            } else if (has(wanted, Role::Unnamed) || (nearest.any() && (wanted & nearest).none())) {
                return false;
            } else if (nearest.none()) {
                ++match.unnamed;
                match.lacksSubject = true;
            }
        }
        match.score -= match.unnamed;
        return true;
    }

    void weighWords(Match& match, const std::vector<Word>& words) const {
        const Terms explained = match.fact->explains & ~(termOf(Role::Labelled) | termOf(Role::Bare));
        for (const Word& word : words) {
            if (word.isNumber) {
                continue;
            }
            if ((word.terms & explained).any()) {
                ++match.score;
            } else if ((word.terms & m_mustBeExplained).any()) {
                --match.score;
                match.otherMeasure = match.otherMeasure ? match.otherMeasure : &word;
            }
        }
    }

    /// Stands for the figure's own form, which is no word of the page.
    static inline const Word m_formAsWord{};

    const Vocabulary& m_vocabulary = Vocabulary::builtIn();
    const Context& m_context;
    bool m_isFormula;
    CueTerms m_own;
    CueTerms m_withInherited;
    Terms m_allTerms;
    Terms m_mustBeExplained;
};

} // namespace

std::vector<Match> matchFacts(const Context& context, const Facts& facts) {
    for (const QString& name : context.ruleNames) {
        if (const Fact* fact = facts.named(name)) {
            // An own rule takes its input from the first column, whatever that is called.
            const bool lacksInput = fact->input && !has(context.form, Role::Formula) &&
                                    !givesInputFor(*fact, context) && !isOwnRule(fact->target.rule->id);
            return {{.fact = fact, .basis = Match::Basis::RuleName, .lacksInput = lacksInput}};
        }
    }
    const Matcher matcher(context);
    std::vector<Match> matches;
    for (const Fact& fact : facts.all()) {
        if (const auto match = matcher.matchOf(fact)) {
            matches.push_back(*match);
        }
    }
    std::ranges::stable_sort(matches, std::greater(), &Match::rank);
    return matches;
}

} // namespace tower::wiki
