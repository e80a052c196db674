#pragma once

#include "models/formula/number_reader.h"
#include "models/wiki/words/fact_match.h"

namespace tower::wiki {

/// One sentence, heading or cell, taken apart into clauses, figures and the inputs that they are given for.
class Sentence {
public:
    struct Figure {
        markup::Excerpt written;
        size_t token = 0;
        /// It may be only the distance or level that another figure is given for.
        std::optional<Role> input = {};
        /// The first and the last token of the list of figures that it is in, such as "1, 2 and 3".
        size_t first = 0;
        size_t last = 0;
        size_t placeInList = 0;
        size_t listLength = 1;
    };

    Sentence(const markup::Excerpt& text, const Vocabulary& vocabulary, DecimalMark mark);

    const std::vector<PageToken>& tokens() const { return m_tokens; }
    const std::vector<Figure>& figures() const { return m_figures; }
    /// For what stands under it, or follows it.
    Topic asTitle() const;
    Topic asEarlierSentence() const;
    Clues cluesFor(const Figure& figure, const Topic& around) const;
    /// In "Enemy health: 10", the two sides of the colon.
    std::optional<std::pair<markup::Excerpt, markup::Excerpt>> labelAndValue() const;

    bool asks(Role role) const { return has(m_all, role); }

private:
    struct Clause {
        size_t start = 0;
        size_t end = 0;
    };

    void markStrangers();
    void findFigures();
    void findLists();
    void findClauses();
    std::optional<Role> inputAt(size_t index) const;
    std::optional<Input> readInput(const Figure& figure) const;
    Inputs inputsFor(const Figure& figure) const;
    const PageToken& tokenAt(size_t index) const;
    size_t unitEnd(size_t last) const;
    bool isValue(size_t index) const;
    std::span<const PageToken> between(size_t start, size_t end) const {
        return std::span(m_tokens).subspan(start, end - start);
    }
    Families subjectOf(const Clause& clause) const;
    std::vector<Terms> cuesIn(std::span<const PageToken> tokens) const;
    bool casts(const Figure& figure, const Clause& own) const;

    markup::Excerpt m_text;
    const Vocabulary& m_vocabulary;
    DecimalMark m_mark;
    std::vector<PageToken> m_tokens;
    Terms m_all;
    std::vector<Figure> m_figures;
    std::vector<Clause> m_clauses;
};

} // namespace tower::wiki
