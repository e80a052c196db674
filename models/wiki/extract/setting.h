#pragma once

#include "models/wiki/extract/mention.h"
#include "models/wiki/extract/tokens.h"

#include <span>

namespace tower::wiki {

/// Every figure holds a copy of the words around it, so their number is bounded.
inline constexpr size_t mostWordsKept = 24;

/// What a heading, a lead-in or an earlier sentence says of the figures under it. Settings nest: under the headings
/// "Adventure" and "Elites", and the line "At distance 80:", a bare "Health: 56" gets its place from the first, its
/// subject from the second and its input from the third.
struct Setting {
    Terms mentioned = {};
    Families subject = {};
    /// The words of the nearest phrase that says what is measured.
    std::vector<Word> label = {};
    /// The label names a field of an infobox, so it holds for any figure and not only for a bare one.
    bool labelIsField = false;
    Inputs inputs = {};
    /// As in Context.
    std::vector<Word> surroundings = {};
    std::optional<Word> exclusion = {};
    /// The name key of the nearest heading.
    QString title = {};

    /// Takes from the outer setting whatever this one leaves open.
    Setting within(const Setting& outer) const;
    /// The part of a context that comes from here.
    Context context() const;
};

enum class Pick { First, Last };

/// For each family the first or the last member that the tokens name, with those joined to it, as in "Hearts and
/// Keys".
Families membersIn(std::span<const PageToken> tokens, Pick pick);
/// Fills the families that are still open.
void fillFrom(Families& subject, const Families& farther);
bool isMeasure(const Terms& terms);
Terms termsOf(std::span<const Word> words);
Terms termsIn(QStringView text);

} // namespace tower::wiki
