#pragma once

#include "models/wiki/extract/setting.h"

namespace tower::wiki {

/// One sentence, heading or cell, taken apart into clauses, figures and inputs.
///
/// "At distance 50, enemies have 20 health and 4 armor" has three clauses and three figures. The 50 follows the
/// word for an input, so it is the distance of the other two. The 4 has the label "armor", and takes its subject
/// from the clause before its own.
class Sentence {
public:
    struct Figure {
        markup::Excerpt written;
        size_t token = 0;
        /// Set if it may be only the distance or level that another figure is given for.
        std::optional<Role> input = {};
        /// The first and the last token of the list of figures that it is in, such as "1, 2 and 3".
        size_t first = 0;
        size_t last = 0;
        size_t placeInList = 0;
        size_t listLength = 1;
    };

    /// The tokens from `start` up to, but without, `end`.
    struct Stretch {
        size_t start = 0;
        size_t end = 0;
    };

    Sentence(const markup::Excerpt& text, DecimalMark mark);

    const markup::Excerpt& text() const { return m_text; }
    const std::vector<PageToken>& tokens() const { return m_tokens; }
    const std::vector<Figure>& figures() const { return m_figures; }
    const std::vector<Stretch>& clauses() const { return m_clauses; }
    const Terms& terms() const { return m_terms; }

    /// Beyond either end of the sentence there is a token without terms, so an index may wrap below 0.
    const PageToken& tokenAt(size_t index) const;
    std::span<const PageToken> tokensIn(Stretch stretch) const {
        return std::span(m_tokens).subspan(stretch.start, stretch.end - stretch.start);
    }
    Word wordAt(size_t index) const;
    /// Whether the token is a figure that is no input.
    bool isValue(size_t index) const;
    /// The index after the signs and the one word that say what the figure at this token counts.
    size_t unitEnd(size_t figureToken) const;
    std::optional<Input> readInput(const Figure& figure) const;
    Inputs inputsFor(const Figure& figure) const;

private:
    void findFigures();
    void findLists();
    void findClauses();
    void markConditions();
    std::optional<Role> inputKindAt(size_t index) const;
    std::optional<Role> continuedInputKindAt(size_t index) const;
    const Figure* inputFigureFor(const Figure& figure, Role kind) const;
    QStringView spelling(const PageToken& token) const {
        return m_text.text().sliced(token.span.start, token.span.length);
    }

    markup::Excerpt m_text;
    DecimalMark m_mark;
    std::vector<PageToken> m_tokens;
    Terms m_terms;
    std::vector<Figure> m_figures;
    std::vector<Stretch> m_clauses;
};

} // namespace tower::wiki
