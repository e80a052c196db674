// What the first stage hands to the second.
#pragma once

#include "models/formula/number_reader.h"
#include "models/markup/document.h"
#include "models/wiki/vocabulary/terms.h"

#include <QStringList>

#include <memory>

namespace tower::wiki {

/// A word or a number near a figure.
struct Word {
    Terms terms;
    markup::Excerpt written;
    bool isNumber = false;

    bool isUnknown() const { return terms.none() && !isNumber; }
    bool is(Role role) const { return has(terms, role); }
};

/// The distance or level that a figure is given for: "25", "10-14" or "2000+".
struct Input {
    Number first;
    /// Empty for "and up".
    std::optional<Number> last;
    markup::Excerpt written;
};

class Inputs {
public:
    std::optional<Input>& operator[](Role kind) { return m_byKind.at(static_cast<size_t>(kind)); }
    const std::optional<Input>& operator[](Role kind) const { return m_byKind.at(static_cast<size_t>(kind)); }

    /// The kinds that are given.
    Terms given() const {
        Terms kinds;
        for (const Role kind : inputKinds) {
            kinds[static_cast<size_t>(kind)] = (*this)[kind].has_value();
        }
        return kinds;
    }

    /// Takes from the others each kind that is not given here.
    void fillFrom(const Inputs& others) {
        for (const Role kind : inputKinds) {
            if (!(*this)[kind] && others[kind]) {
                (*this)[kind] = others[kind];
            }
        }
    }

    /// The number in the first column of a table's row, whatever its heading. It is the input of a formula that the
    /// user has chosen for the column.
    std::optional<Input> firstColumn;

private:
    std::array<std::optional<Input>, inputKinds.size()> m_byKind;
};

/// All that a page says in words about a figure. The cells of a column usually share one.
struct Context {
    /// The words of its clause, or of its column's heading and its row's name.
    std::vector<Word> label = {};
    /// For a bare figure, the label of the line that leads in to it, such as "Prices:".
    std::vector<Word> inheritedLabel = {};
    /// The words further off that could change its meaning: unknown words, conditions and numbers. They come from
    /// the rest of its sentence, the lines that lead in to it, and its headings.
    std::vector<Word> surroundings = {};
    /// The heading's word under which none of our rules applies.
    std::optional<Word> exclusion = {};
    /// Every term of the label, the sentence and the headings.
    Terms mentioned = {};
    /// The nearest member of each family.
    Families subject = {};
    /// How the figure is written, such as Labelled or Formula.
    Terms form = {};
    /// The terms just after the figure, and just before it.
    Terms unit = {};
    Terms marker = {};
    Terms givenInputs = {};
    /// The figure follows the word "distance", so only a rule about distances can be meant.
    bool isDistance = false;
    /// The name keys of its row.
    QStringList rowNames = {};
    /// Name keys of texts that label the figure as a whole, and so may be the name of a rule.
    QStringList ruleNames = {};
    /// Names its column, or its place in its sentence, whatever the figures are. Saved pairings hold this, so it
    /// must be built the same way in every release.
    QString place = {};
    /// The heading of its column, as written.
    QString heading = {};
};

/// Where in a table a figure stands.
struct CellPlace {
    /// An index into the extraction's tables.
    int table = 0;
    int row = 0;
    int column = 0;
};

/// A figure on a page, before anything is known of the rules.
struct Mention {
    markup::Excerpt written;
    DecimalMark mark = DecimalMark::Point;
    std::shared_ptr<const Context> context;
    std::shared_ptr<const Inputs> inputs;
    /// It may be only the distance or level that other figures are given for.
    bool mayBeInput = false;
    /// It is all of a cell, or all that follows a rule's name. Otherwise it was picked out of running text.
    bool isWhole = false;
    /// Its place in a list of figures such as "1, 2 and 3".
    int placeInList = 0;
    int listLength = 1;
    /// Figures of one column, or of one paragraph or list, share this number.
    int group = 0;
    std::optional<CellPlace> cell = {};
};

} // namespace tower::wiki
