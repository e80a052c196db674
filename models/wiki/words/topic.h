#pragma once

#include "models/formula/number.h"
#include "models/wiki/words/tokens.h"

namespace tower::wiki {

/// The distance or level that a figure is given for: "25", "10-14" or "2000+".
struct Input {
    Number first;
    /// Empty for "and up".
    std::optional<Number> last;
    markup::Excerpt written;
};
using Inputs = std::array<std::optional<Input>, inputKinds>;

/// What some words, such as a heading, say that the figures under them are about.
struct Topic {
    Terms mentioned;
    Families chosen;
    /// The words of the nearest phrase that says what is measured, for figures that stand bare.
    std::vector<Terms> cues;
    /// They name its field in an infobox, so they hold for any figure.
    bool cuesAreHeading = false;
    Inputs inputs;
    /// The title under which nothing of ours applies.
    markup::Excerpt excluding;
    /// The name key of the nearest title, which tells like places apart.
    QString title = {};
    /// A title has words that we do not know and names nothing of ours, so the page may be about another game.
    bool isStrange = false;

    /// What it leaves open comes from the outer one.
    Topic within(const Topic& outer) const;
    Terms givenInputs() const;
};

enum class Pick { First, Last };

/// For each family the first or the last member, with those joined to it, as in "Hearts and Keys".
Families membersIn(std::span<const PageToken> tokens, const Vocabulary& vocabulary, Pick pick);
/// Fills the families that are still open.
void fillFrom(Families& chosen, const Families& farther);
bool measuresSomething(const PageToken& token, const Vocabulary& vocabulary);

} // namespace tower::wiki
