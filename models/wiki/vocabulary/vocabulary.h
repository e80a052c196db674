#pragma once

#include "models/markup/wording.h"
#include "models/wiki/vocabulary/terms.h"

namespace tower::wiki {

/// The words that the check knows, from resources/wiki. Its lists give each term its phrases:
///
///     health: health | hp | hit points
///
/// and meanings.json sorts the terms into the sets below. None of this depends on the rules.
class Vocabulary {
public:
    struct Entry {
        Terms terms;
        /// A longer phrase starts with this one.
        bool continues = false;
    };

    static const Vocabulary& builtIn();

    /// The phrase must be in lower case, with one space between its words and signs. Null if it is unknown.
    const Entry* find(const QString& phrase) const;
    Terms termsOfPhrase(const QString& phrase) const;
    /// The names are parted by spaces or slashes. An unknown name throws, since it is a slip in our own files.
    Terms termsNamed(const QString& names) const;

    const markup::Wording& wording = markup::Wording::builtIn();
    Families families;
    /// The terms that say what a figure measures.
    Terms measures;
    /// Measures that count only next to a figure, as "by" does.
    Terms markers;
    /// Measures that say nothing against a formula, which speaks for itself.
    Terms idleBesideFormulas;
    /// The terms that make a figure a comparison with something else.
    Terms comparing;
    /// The terms that can change a figure from afar, as "total" in a heading does. A fact must account for them.
    Terms conditions;
    /// The subjects to ask about when a page names none.
    Terms presumed;
    /// The terms that hold for a whole page once it has used them anywhere.
    Terms pageWide;

private:
    Vocabulary();
    void readWordList(const QString& path);

    QHash<QString, Entry> m_phrases;
    QHash<QString, size_t> m_termIndices;
};

} // namespace tower::wiki
