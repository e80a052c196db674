#pragma once

#include "models/markup/document.h"
#include "models/wiki/vocabulary/vocabulary.h"

namespace tower::wiki {

/// A token is a phrase that the vocabulary knows, another word or sign, or a figure. "Enemies have 2*d hit points"
/// has four: two words, a formula, and the phrase "hit points".
struct PageToken {
    enum class Kind : quint8 { Word, Sign, Number, Formula };

    Kind kind = Kind::Word;
    /// Its place in the text that was read.
    Span span;
    Terms terms = {};

    bool isFigure() const { return kind == Kind::Number || kind == Kind::Formula; }
    bool isUnknown() const { return kind == Kind::Word && terms.none(); }
    bool is(Role role) const { return has(terms, role); }
};

std::vector<PageToken> tokensOf(QStringView text);

/// Where the sentence that starts here ends. One that is too long to read is cut between two words.
qsizetype sentenceEnd(QStringView text, qsizetype start);
inline constexpr qsizetype longestSentence = 1500;

/// A short line that is no sentence and gives no figure, as a heading is in text without markup.
bool looksLikeTitle(QStringView line);
/// Which input a word such as "distance" names.
std::optional<Role> inputKindOf(const PageToken& token);

} // namespace tower::wiki
