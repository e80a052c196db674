#include "models/wiki/extract/sentence.h"

#include <algorithm>

namespace tower::wiki {

Sentence::Sentence(const markup::Excerpt& text, DecimalMark mark)
    : m_text(text), m_mark(mark), m_tokens(tokensOf(text.text())) {
    const Terms& markers = Vocabulary::builtIn().markers;
    for (size_t index = 0; index < m_tokens.size(); ++index) {
        PageToken& token = m_tokens[index];
        const bool isByFigure =
            tokenAt(index + 1).isFigure() || tokenAt(index + 2).isFigure() || tokenAt(index - 1).isFigure();
        if (!isByFigure && (token.terms & markers).any()) {
            token.terms = (token.terms & ~markers) | termOf(Role::Plain);
        }
        if (token.terms == termOf(Role::Topic)) {
            token.terms = tokenAt(index - 1).isFigure() ? termOf(Role::Other) : plainTopic();
        }
        m_terms |= token.terms;
    }
    findFigures();
    findLists();
    findClauses();
    markConditions();
}

const PageToken& Sentence::tokenAt(size_t index) const {
    static const PageToken none{PageToken::Kind::Sign, {}};
    return index < m_tokens.size() ? m_tokens[index] : none;
}

Word Sentence::wordAt(size_t index) const {
    const PageToken& token = m_tokens[index];
    // A sign without a term, such as a bullet, is no unknown word.
    const bool isIdleSign = token.kind == PageToken::Kind::Sign && token.terms.none();
    return {isIdleSign ? termOf(Role::Plain) : token.terms, m_text.mid(token.span.start, token.span.length),
            token.isFigure()};
}

std::optional<Role> Sentence::inputKindAt(size_t index) const {
    const PageToken& before = tokenAt(index - 1);
    const PageToken& after = tokenAt(index + 1);
    // "+3% Neutral damage" names a rung of a ladder, unless the sentence is about a creature's damage.
    if (after.is(Role::Percent)) {
        const size_t name = index + (tokenAt(index + 2).is(Role::Plain) ? 3 : 2);
        const Terms creatures = m_terms & Vocabulary::builtIn().families[creatureFamily] & ~termOf(Role::You);
        return tokenAt(name).is(Role::Ladder) && creatures.none() ? std::optional(Role::Rung) : std::nullopt;
    }
    // "Distance: 25" and "a distance of 25" give an input, but "max level: 50" and "a bonus of 2" give a value.
    if ((before.is(Role::Colon) || spelling(before) == u"of") && !tokenAt(index - 3).is(Role::Versus)) {
        const auto kind = inputKindOf(tokenAt(index - 2));
        if (kind && kind != Role::Rung && !isMeasure(tokenAt(index - 3).terms)) {
            return kind;
        }
    } else if (const auto kind = inputKindOf(before)) {
        return kind;
    }
    // "25 rooms away", and "a distance of at least 25".
    if (after.is(Role::Away) ||
        (before.is(Role::Min) && tokenAt(index - 2).is(Role::Plain) && tokenAt(index - 3).is(Role::Distance))) {
        return Role::Distance;
    }
    // "The 3rd level", and "the 3rd" alone.
    if (after.is(Role::Ordinal)) {
        return inputKindOf(tokenAt(index + 2)).value_or(Role::Level);
    }
    // "After 10 levels".
    if (const auto kind = inputKindOf(after); kind && (index == 0 || before.is(Role::Onset))) {
        return kind;
    }
    return continuedInputKindAt(index);
}

/// In "9 at distance 20 and 20 at 50", the last number is a distance too.
std::optional<Role> Sentence::continuedInputKindAt(size_t index) const {
    const PageToken& before = tokenAt(index - 1);
    const PageToken& after = tokenAt(index + 1);
    const bool hasUnit = isMeasure(after.terms) && !after.is(Role::Verb) && !after.is(Role::To);
    if (!before.is(Role::Onset) || isMeasure(before.terms) || spelling(before) == u"with" || hasUnit) {
        return std::nullopt;
    }
    const auto earlier = std::find_if(m_figures.rbegin(), m_figures.rend(),
                                      [](const Figure& figure) { return figure.input.has_value(); });
    return earlier == m_figures.rend() ? std::nullopt : earlier->input;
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
        figure.input = token.kind == PageToken::Kind::Number ? inputKindAt(index) : std::nullopt;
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
    const auto continuesList = [this](size_t next) {
        const auto gap = tokensIn({m_figures[next - 1].token + 1, m_figures[next].token});
        if (gap.empty()) {
            return m_tokens[m_figures[next].token].is(Role::Grid);
        }
        return gap.size() <= 2 &&
               std::ranges::all_of(gap, [](const PageToken& token) { return token.is(Role::Joiner); });
    };
    size_t first = 0;
    while (first < m_figures.size()) {
        size_t last = first;
        while (last + 1 < m_figures.size() && continuesList(last + 1)) {
            ++last;
        }
        const size_t length = last - first + 1;
        // Two figures with only a comma between them may belong to two clauses.
        const bool isList =
            length > 2 || (length == 2 && tokenAt(m_figures[first].token + 1).kind != PageToken::Kind::Sign);
        for (size_t index = first; isList && index <= last; ++index) {
            Figure& figure = m_figures[index];
            figure.input = m_figures[first].input;
            figure.first = m_figures[first].token;
            figure.last = m_figures[last].token;
            figure.placeInList = index - first;
            figure.listLength = length;
        }
        first = last + 1;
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
            std::ranges::any_of(Vocabulary::builtIn().families, [&](const Terms& members) {
                return (tokenAt(index - 1).terms & members).any() && (tokenAt(index + 1).terms & members).any();
            });
        if (m_tokens[index].is(Role::Break) && !isInList && !joinsNames) {
            m_clauses.back().end = index;
            m_clauses.push_back({index + 1, m_tokens.size()});
        }
    }
}

/// A clause such as "with the map" sets a condition. One with a figure, such as "after 10 levels", is judged by
/// whether that figure is accounted for.
void Sentence::markConditions() {
    for (const Stretch& clause : m_clauses) {
        const bool hasFigure = std::ranges::any_of(m_figures, [&](const Figure& figure) {
            return figure.token >= clause.start && figure.token < clause.end;
        });
        if (clause.start < clause.end && m_tokens[clause.start].is(Role::Supposing) && !hasFigure) {
            m_tokens[clause.start].terms = termOf(Role::Condition);
        }
    }
}

bool Sentence::isValue(size_t index) const {
    const auto found = std::ranges::lower_bound(m_figures, index, {}, &Figure::token);
    return found != m_figures.end() && found->token == index && !found->input;
}

size_t Sentence::unitEnd(size_t figureToken) const {
    constexpr size_t mostWords = 4;
    for (size_t index = figureToken + 1; index < std::min(m_tokens.size(), figureToken + 1 + mostWords); ++index) {
        const PageToken& token = m_tokens[index];
        const bool isArticle = token.is(Role::Plain) && !token.is(Role::Onset) && !token.is(Role::To);
        if (token.isFigure() || token.is(Role::Break) || token.is(Role::Colon) ||
            (token.is(Role::Plain) && !isArticle)) {
            return index;
        }
        if (token.kind == PageToken::Kind::Word && !isArticle && !token.is(Role::Percent)) {
            return index + 1;
        }
    }
    return std::min(m_tokens.size(), figureToken + 2);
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

/// A sentence with several inputs puts each before its figure, or each after it. The first input shows which.
const Sentence::Figure* Sentence::inputFigureFor(const Figure& figure, Role kind) const {
    const Figure* before = nullptr;
    const Figure* after = nullptr;
    std::optional<bool> inputsComeFirst;
    bool hasSeenValue = false;
    for (const Figure& other : m_figures) {
        const bool endsRange = tokenAt(other.token - 2).is(Role::Range) && tokenAt(other.token).is(Role::Range);
        if (other.input == kind && &other != &figure && !endsRange) {
            inputsComeFirst = inputsComeFirst.value_or(!hasSeenValue);
            if (other.token < figure.token) {
                before = &other;
            } else if (!after) {
                after = &other;
            }
        }
        hasSeenValue = hasSeenValue || !other.input;
    }
    if (!after || *inputsComeFirst) {
        return before;
    }
    // In "x256, and level 1000 gives x512" the level belongs to the figure in its own clause.
    const Stretch& clause =
        *std::ranges::find_if(m_clauses, [&](const Stretch& each) { return after->token < each.end; });
    const bool hasOwnValue = std::ranges::any_of(m_figures, [&](const Figure& other) {
        return !other.input && other.token > after->token && other.token < clause.end;
    });
    return clause.start > figure.token && hasOwnValue ? before : after;
}

Inputs Sentence::inputsFor(const Figure& figure) const {
    Inputs inputs;
    for (const Role kind : inputKinds) {
        const Figure* given = inputFigureFor(figure, kind);
        if (!given) {
            continue;
        }
        if (given->listLength == 1) {
            inputs[kind] = readInput(*given);
        } else if (given->listLength == figure.listLength) {
            // "At distances 10 and 20" pairs off with a list of as many figures.
            Figure paired = *(given - given->placeInList + figure.placeInList);
            paired.listLength = 1;
            inputs[kind] = readInput(paired);
        } else {
            // No rule has a figure at -1, and this keeps a heading's input from standing in.
            inputs[kind] = Input{-1, -1, {}};
        }
    }
    return inputs;
}

} // namespace tower::wiki
