#include "models/wiki/words/sentence.h"

#include <algorithm>

namespace tower::wiki {

Sentence::Sentence(const markup::Excerpt& text, const Vocabulary& vocabulary, DecimalMark mark)
    : m_text(text), m_vocabulary(vocabulary), m_mark(mark), m_tokens(tokensOf(text.text(), vocabulary)) {
    for (size_t index = 0; index < m_tokens.size(); ++index) {
        PageToken& token = m_tokens[index];
        const bool marks =
            tokenAt(index + 1).isFigure() || tokenAt(index + 2).isFigure() || tokenAt(index - 1).isFigure();
        if (!marks && (token.terms & vocabulary.markers).any()) {
            token.terms = (token.terms & ~vocabulary.markers) | termOf(Role::Filler);
        }
        m_all |= token.terms;
    }
    findFigures();
    findLists();
    findClauses();
    if (!m_figures.empty()) {
        markStrangers();
    }
}

const PageToken& Sentence::tokenAt(size_t index) const {
    static const PageToken none{PageToken::Kind::Sign, {}};
    return index < m_tokens.size() ? m_tokens[index] : none;
}

/// An unknown word is taken for a name if a verb or a colon follows it, or if it has a capital in English.
void Sentence::markStrangers() {
    for (size_t index = 0; index < m_tokens.size(); ++index) {
        const bool isCapital = index > 0 && m_mark == DecimalMark::Point && !asks(Role::German) &&
                               m_text.text()[m_tokens[index].span.start].isUpper() &&
                               !tokenAt(index - 1).is(Role::Colon);
        if (m_tokens[index].isUnknown() &&
            (isCapital || tokenAt(index + 1).is(Role::Verb) || tokenAt(index + 1).is(Role::Colon))) {
            m_tokens[index].terms = termOf(Role::Stranger);
        }
    }
}

std::optional<Role> Sentence::inputAt(size_t index) const {
    const PageToken& before = tokenAt(index - 1);
    const PageToken& after = tokenAt(index + 1);
    if (after.is(Role::Percent)) {
        const bool isRung = tokenAt(index + 2).is(Role::Ladder) ||
                            (tokenAt(index + 2).is(Role::Filler) && tokenAt(index + 3).is(Role::Ladder));
        return isRung && asks(Role::Ladder) &&
                       (m_all & m_vocabulary.families[creatureFamily] & ~termOf(Role::You)).none()
                   ? std::optional(Role::Rung)
                   : std::nullopt;
    }
    const bool isLinked =
        (before.is(Role::Colon) || m_text.text().sliced(before.span.start, before.span.length) == u"of") &&
        !tokenAt(index - 3).is(Role::Versus);
    if (const auto kind = inputKindOf(isLinked ? tokenAt(index - 2) : before);
        kind && !(isLinked && (kind == Role::Rung || measuresSomething(tokenAt(index - 3), m_vocabulary)))) {
        return kind;
    }
    // As in "a distance of at least 25".
    if (after.is(Role::Away) ||
        (before.is(Role::Min) && tokenAt(index - 2).is(Role::Filler) && tokenAt(index - 3).is(Role::Distance))) {
        return Role::Distance;
    }
    if (after.is(Role::Ordinal)) {
        return inputKindOf(tokenAt(index + 2)).value_or(Role::Level);
    }
    if (const auto kind = inputKindOf(after); kind && (index == 0 || before.is(Role::Onset))) {
        return kind;
    }
    // "At 50" goes on from "at distance 25".
    const bool hasUnit = after.kind == PageToken::Kind::Word
                             ? measuresSomething(after, m_vocabulary) && !after.is(Role::Verb)
                             : measuresSomething(after, m_vocabulary) && !after.is(Role::To);
    const auto earlier = std::ranges::find_if(m_figures.rbegin(), m_figures.rend(),
                                              [](const Figure& figure) { return figure.input.has_value(); });
    return before.is(Role::Onset) && !before.is(Role::Limit) && !measuresSomething(before, m_vocabulary) &&
                   !hasUnit && earlier != m_figures.rend() &&
                   m_text.text().sliced(before.span.start, before.span.length) != u"with"
               ? earlier->input
               : std::nullopt;
}

void Sentence::findFigures() {
    for (size_t index = 0; index < m_tokens.size(); ++index) {
        PageToken& token = m_tokens[index];
        if (!token.isFigure()) {
            continue;
        }
        const bool isDoubted = m_text.text().sliced(markup::endOf(token.span)).startsWith(u'?');
        Figure figure{
            m_text.mid(token.span.start, token.span.length + (isDoubted ? 1 : 0)), index, {}, index, index};
        figure.input = token.kind == PageToken::Kind::Number ? inputAt(index) : std::nullopt;
        // "10-14" and "from 5 to 9" name no one figure. In "Level 5 - 10 tokens" the dash only parts two.
        const PageToken& link = tokenAt(index - 1);
        const bool isDash = link.kind == PageToken::Kind::Sign && markup::endOf(link.span) < token.span.start &&
                            !m_figures.empty() && m_figures.back().input;
        if (link.is(Role::To) && tokenAt(index - 2).kind == PageToken::Kind::Number && !isDash) {
            token.terms |= termOf(Role::Range);
            m_tokens[index - 2].terms |= termOf(Role::Range);
            figure.input = m_figures.back().input;
        }
        m_figures.push_back(figure);
    }
}

void Sentence::findLists() {
    for (size_t first = 0, last = 0; first < m_figures.size(); first = ++last) {
        const auto follows = [&](size_t next) {
            const auto gap = between(m_figures[next - 1].token + 1, m_figures[next].token);
            const bool isGrid = gap.empty() && m_tokens[m_figures[next].token].is(Role::Grid);
            return isGrid ||
                   (!gap.empty() && gap.size() <= 2 &&
                    std::ranges::all_of(gap, [](const PageToken& token) { return token.is(Role::Joiner); }));
        };
        while (last + 1 < m_figures.size() && follows(last + 1)) {
            ++last;
        }
        // Two figures with only a comma between them may belong to two clauses.
        const bool isList = last - first >= 2 ||
                            (last > first && tokenAt(m_figures[first].token + 1).kind != PageToken::Kind::Sign);
        for (size_t index = first; isList && index <= last; ++index) {
            Figure& figure = m_figures[index];
            figure = {figure.written,        figure.token,  m_figures[first].input, m_figures[first].token,
                      m_figures[last].token, index - first, last - first + 1};
        }
    }
}

void Sentence::findClauses() {
    m_clauses.push_back({0, m_tokens.size()});
    auto figure = m_figures.begin();
    for (size_t index = 0; index < m_tokens.size(); ++index) {
        while (figure != m_figures.end() && figure->last < index) {
            ++figure;
        }
        const bool isInList = figure != m_figures.end() && figure->first < index;
        const bool joinsNames =
            m_tokens[index].is(Role::Joiner) && !isValue(index - 2) &&
            std::ranges::any_of(m_vocabulary.families, [&](const Terms& members) {
                return (tokenAt(index - 1).terms & members).any() && (tokenAt(index + 1).terms & members).any();
            });
        if (m_tokens[index].is(Role::Break) && !isInList && !joinsNames) {
            m_clauses.back().end = index;
            m_clauses.push_back({index + 1, m_tokens.size()});
        }
    }
}

bool Sentence::isValue(size_t index) const {
    const auto found = std::ranges::lower_bound(m_figures, index, {}, &Figure::token);
    return found != m_figures.end() && found->token == index && !found->input;
}

/// After the signs and the one word that say what the figure counts.
size_t Sentence::unitEnd(size_t last) const {
    constexpr size_t mostWords = 4;
    for (size_t index = last + 1; index < std::min(m_tokens.size(), last + 1 + mostWords); ++index) {
        const PageToken& token = m_tokens[index];
        const bool leadsOn = token.is(Role::Filler) && !token.is(Role::Onset) && !token.is(Role::To);
        if (token.isFigure() || token.is(Role::Break) || token.is(Role::Colon) ||
            (token.is(Role::Filler) && !leadsOn)) {
            return index;
        }
        if (token.kind == PageToken::Kind::Word && !leadsOn && !token.is(Role::Percent)) {
            return index + 1;
        }
    }
    return std::min(m_tokens.size(), last + 2);
}

std::optional<Input> Sentence::readInput(const Figure& figure) const {
    const PageToken& token = m_tokens[figure.token];
    if (figure.listLength > 1 || (token.is(Role::Range) && !tokenAt(figure.token + 2).is(Role::Range))) {
        return std::nullopt;
    }
    try {
        const Span end = token.is(Role::Range) ? m_tokens[figure.token + 2].span : token.span;
        const auto numberAt = [&](Span span) {
            return readNumber(m_text.text().sliced(span.start, span.length), m_mark);
        };
        return Input{numberAt(token.span), numberAt(end),
                     m_text.mid(token.span.start, markup::endOf(end) - token.span.start)};
    } catch (const InputError&) {
        return std::nullopt;
    }
}

/// Where a sentence gives several, they stand either each before or each after their figure.
Inputs Sentence::inputsFor(const Figure& figure) const {
    Inputs inputs;
    for (size_t kind = 0; kind < inputKinds; ++kind) {
        const Figure* before = nullptr;
        const Figure* after = nullptr;
        const Figure* firstInput = nullptr;
        for (const Figure& other : m_figures) {
            if (other.input == static_cast<Role>(kind) && &other != &figure &&
                !(tokenAt(other.token - 2).is(Role::Range) && tokenAt(other.token).is(Role::Range))) {
                firstInput = firstInput ? firstInput : &other;
                (other.token < figure.token ? before : after) =
                    other.token > figure.token && after ? after : &other;
            }
        }
        const bool standBefore = firstInput && std::ranges::none_of(m_figures, [&](const Figure& other) {
                                     return !other.input && other.token < firstInput->token;
                                 });
        // In "x256, and level 1000 gives x512" the level belongs to the figure in its own clause.
        const bool isTaken =
            after && std::ranges::any_of(m_clauses, [&](const Clause& clause) {
                return clause.start > figure.token && clause.start <= after->token &&
                       std::ranges::any_of(m_figures, [&](const Figure& other) {
                           return !other.input && other.token > after->token && other.token < clause.end;
                       });
            });
        if (const Figure* own = standBefore || !after || isTaken ? before : after) {
            inputs.at(kind) = readInput(*own);
            // Several at once, as in "at distances 10 and 20", pair off with a list of figures.
            if (own->listLength > 1) {
                Figure paired = *(own - own->placeInList + std::min(figure.placeInList, own->listLength - 1));
                paired.listLength = 1;
                inputs.at(kind) = own->listLength == figure.listLength ? readInput(paired) : Input{-1, -1, {}};
            }
        }
    }
    return inputs;
}

std::optional<std::pair<markup::Excerpt, markup::Excerpt>> Sentence::labelAndValue() const {
    const auto colon = std::ranges::find_if(m_tokens, [](const PageToken& token) { return token.is(Role::Colon); });
    if (colon == m_tokens.end() || colon == m_tokens.begin()) {
        return std::nullopt;
    }
    return std::pair(m_text.mid(0, colon->span.start), m_text.mid(markup::endOf(colon->span)));
}

} // namespace tower::wiki
