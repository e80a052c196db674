// What a sentence says of each of its figures, and of what follows it.
#include "models/wiki/words/sentence.h"

#include <algorithm>

namespace tower::wiki {
namespace {

bool isGlue(const PageToken& token) {
    return token.is(Role::Filler) || token.is(Role::Colon) || token.is(Role::Hedge);
}

} // namespace

/// What a figure is only compared with, as in "1.8 times the health of an enemy", is not the subject.
Families Sentence::subjectOf(const Clause& clause) const {
    size_t end = clause.start;
    while (end < clause.end && !isValue(end)) {
        ++end;
    }
    Families chosen;
    chosen[creatureFamily] =
        membersIn(between(end, std::min(clause.end, unitEnd(end))), m_vocabulary, Pick::Last)[creatureFamily];
    fillFrom(chosen, membersIn(between(clause.start, end), m_vocabulary, Pick::Last));
    return chosen;
}

std::vector<Terms> Sentence::cuesIn(std::span<const PageToken> tokens) const {
    std::vector<Terms> words;
    bool tells = false;
    for (const PageToken& token : tokens) {
        const bool measures = measuresSomething(token, m_vocabulary);
        const bool hasFigure = &token != &tokens.back() && (&token + 1)->isFigure();
        tells |= measures || (token.is(Role::Distance) && !hasFigure);
        if (token.terms.any() && !token.isFigure() &&
            (measures || (token.terms & m_vocabulary.families[thingFamily]).none())) {
            words.push_back(token.terms);
        }
    }
    return tells ? words : std::vector<Terms>();
}

Topic Sentence::asEarlierSentence() const {
    Topic topic{m_all & ~termOf(Role::Void), membersIn(m_tokens, m_vocabulary, Pick::First), {}, false, {}, {}};
    // "You" is the subject of much that goes on to speak of enemies.
    if (has(topic.chosen[creatureFamily], Role::You)) {
        topic.chosen[creatureFamily] = m_all & m_vocabulary.families[creatureFamily] & ~termOf(Role::You);
    }
    for (const size_t family : {creatureFamily, thingFamily}) {
        topic.chosen.at(family) &= ~termOf(Role::Stranger);
    }
    return topic;
}

Topic Sentence::asTitle() const {
    Topic topic = asEarlierSentence();
    topic.cues = cuesIn(m_tokens);
    for (const Figure& figure : m_figures) {
        if (figure.input && !topic.inputs.at(static_cast<size_t>(*figure.input))) {
            topic.inputs.at(static_cast<size_t>(*figure.input)) = readInput(figure);
        }
    }
    // "After three prestiges" gives an input that we do not read.
    const bool spellsInput = std::ranges::adjacent_find(m_tokens, [](const PageToken& word, const PageToken& next) {
                                 return word.is(Role::Numeral) && next.is(Role::Prestige);
                             }) != m_tokens.end();
    if (spellsInput || asks(Role::Void) || topic.chosen[placeFamily] == termOf(Role::Foreign)) {
        topic.excluding = m_text;
    }
    return topic;
}

/// Whether its words cast doubt on a figure: an opinion, a unit that we do not know, or a measure made into another
/// by the word after it, as in "health bar: 3".
bool Sentence::casts(const Figure& figure, const Clause& own) const {
    if (m_tokens[figure.token].is(Role::Formula)) {
        return asks(Role::Past);
    }
    const auto isOdd = [&](size_t index) {
        return tokenAt(index).isUnknown() || tokenAt(index).is(Role::Stranger);
    };
    for (size_t index = own.start; index < own.end; ++index) {
        const bool bends = index < figure.first && isOdd(index) &&
                           measuresSomething(tokenAt(index - 1), m_vocabulary) &&
                           !tokenAt(index - 1).is(Role::Verb) && tokenAt(index + 1).is(Role::Colon);
        if (m_tokens[index].is(Role::Doubt) || bends) {
            return true;
        }
    }
    return asks(Role::Past) || (!figure.input && isOdd(figure.last + 1) && !isOdd(figure.last + 2)
                                    ? !measuresSomething(tokenAt(figure.last + 2), m_vocabulary)
                                    : !figure.input && isOdd(figure.last + 1));
}

Clues Sentence::cluesFor(const Figure& figure, const Topic& around) const {
    const auto clause =
        std::ranges::find_if(m_clauses, [&](const Clause& each) { return figure.token < each.end; });
    // Where a clause has several figures, each has the words up to the next, but not another's unit.
    Clause own{figure.first, figure.last + 1};
    while (own.start > clause->start && !isValue(own.start - 1)) {
        --own.start;
    }
    while (own.end < clause->end && !isValue(own.end)) {
        ++own.end;
    }
    const size_t afterUnit = std::min(own.end, unitEnd(figure.last));
    own.start = own.start > clause->start ? std::min(figure.first, unitEnd(own.start - 1)) : own.start;
    own.end = own.end < clause->end && !figure.input ? afterUnit : own.end;

    Clues clues;
    Topic& topic = clues.topic;
    topic.mentioned = m_all;
    topic.inputs = inputsFor(figure);
    topic.chosen[creatureFamily] = figure.input
                                       ? Terms()
                                       : membersIn(between(figure.last + 1, std::min(afterUnit, figure.last + 2)),
                                                   m_vocabulary, Pick::First)[creatureFamily];
    fillFrom(topic.chosen, membersIn(between(own.start, figure.first), m_vocabulary, Pick::Last));
    const auto tail = between(figure.last + 1, own.end);
    Families following = membersIn(tail, m_vocabulary, Pick::First);
    if (std::ranges::any_of(between(own.start, afterUnit), [&](const PageToken& token) {
            return token.is(Role::Percent) || token.is(Role::Versus) ||
                   (token.terms & m_vocabulary.comparing).any();
        })) {
        following[creatureFamily].reset();
    }
    fillFrom(topic.chosen, following);
    fillFrom(topic.chosen, subjectOf({clause->start, own.start}));
    topic.cues = cuesIn(between(clause->start, own.start));
    for (auto earlier = clause; earlier != m_clauses.begin();) {
        --earlier;
        fillFrom(topic.chosen, subjectOf(*earlier));
        topic.cues = topic.cues.empty() ? cuesIn(between(earlier->start, earlier->end)) : topic.cues;
    }
    // Of a distance, or beside "they", "you" gives way to whatever else the sentence or its title names.
    if ((figure.input || asks(Role::They)) && has(topic.chosen[creatureFamily], Role::You)) {
        topic.chosen[creatureFamily] = m_all & m_vocabulary.families[creatureFamily] & ~termOf(Role::You);
    }
    topic = topic.within(around);

    bool isBare = true;
    bool isLabelled = false;
    for (size_t index = own.start; index < own.end; ++index) {
        const PageToken& token = m_tokens[index];
        if (token.terms.any() && (!token.isFigure() || index == figure.token)) {
            clues.words.push_back(token.terms);
        }
        const bool isNearer = index > figure.last && index >= afterUnit;
        isBare &= (!token.isUnknown() || m_tokens[figure.token].is(Role::Formula) || isNearer) &&
                  (!measuresSomething(token, m_vocabulary) || (token.isFigure() && index != figure.token));
        isLabelled = index < figure.first
                         ? token.is(Role::Colon) || (isLabelled && (isGlue(token) || inputKindOf(token)))
                         : isLabelled;
    }
    for (const PageToken& token : between(figure.last + 1, afterUnit)) {
        clues.unit |= token.terms;
    }
    clues.marker = tokenAt(figure.first - 1).terms | (figure.input ? termOf(*figure.input) : Terms());
    isLabelled |= figure.first == 0 && afterUnit == m_tokens.size();
    if (isLabelled) {
        for (const PageToken& token : between(own.start, figure.first)) {
            clues.unit |= token.terms;
            clues.marker |= token.terms;
        }
    }
    clues.words.push_back((isBare ? termOf(Role::Bare) : Terms()) |
                          (isLabelled ? termOf(Role::Labelled) : Terms()));
    // "From distance 16 on, ..." leads in to what follows, and says nothing of the subject before.
    const bool leadsIn = figure.input && clause == m_clauses.begin() && m_clauses.size() > 1 &&
                         m_tokens.front().is(Role::Onset) &&
                         (subjectOf(*clause)[creatureFamily] | subjectOf(*clause)[thingFamily]).none() &&
                         (m_all & (topic.chosen[creatureFamily] | topic.chosen[thingFamily])).none();
    // In "at distance 200 a room has 3 of them" the distance is only where that holds.
    const bool isSetting = figure.input == Role::Distance && !clues.has(Role::Min) && !clues.has(Role::Appear) &&
                           own.end < clause->end;
    clues.isDoubtful = leadsIn || isSetting || casts(figure, own);
    clues.isDistance =
        figure.input == Role::Distance && figure.listLength == 1 && tokenAt(figure.token - 1).is(Role::Distance);
    return clues;
}

} // namespace tower::wiki
