// How a page says what its figures are: resources/wiki/words.json, as typed values. docs/wiki.md describes the
// file.
#pragma once

#include "models/common/names.h"
#include "models/markup/wording.h"
#include "models/rulebook/rulebook.h"
#include "models/wiki/words/terms.h"

namespace tower::wiki {

/// The part of the rulebook that a figure on a page stands for.
struct Target {
    /// How the figure follows from the rule.
    enum class Aspect {
        Whole,
        Base,
        Second,
        Third,
        Total,
        Limit,
        Step,
        Factor,
        Divisor,
        Exponent,
        More,
        Percent,
        Before,
        Category,
        Tier
    };

    const Rule* rule = nullptr;
    Aspect aspect = Aspect::Whole;
    /// A formula over the rule, or over `c`.
    QString derived = {};
    /// Which number in the rule's text is meant. It is `c`.
    std::optional<size_t> constant = {};
    /// For a list: the row's key and the field. With no field, the rows that have `rowKey` as a label are counted.
    QString rowKey = {};
    QString field = {};
    /// The field is meant over all rows: the sum of its numbers, or how many different labels it has.
    bool isOverall = false;
    /// The row is the one for the distance given.
    bool isKeyed = false;
    /// A field that the list leaves empty is unlimited, not unknown.
    bool emptyIsUnlimited = false;

    /// The same in every release and language.
    QString id() const;
};

/// Words that stand with a figure.
struct Cue {
    Terms near;
    Terms unit;
    Terms marker;
    /// Inputs that the page must not give.
    Terms without;
    /// One term that it needs, which rules most figures out at a glance.
    size_t telling = 0;
};

/// A figure that the rules hold, and the words by which a page shows that it means it.
struct Fact {
    Target target;
    /// What a page has to give for one number to be meant, if the figure varies.
    std::optional<Role> input = {};
    Terms place = {};
    /// One of each has to be named, in the sentence or above it.
    std::vector<Terms> about = {};
    /// One of them has to be there.
    std::vector<Cue> cues = {};
    /// Any other word of measure beside the figure makes it another figure.
    Terms explains = {};
    /// With one of these about or beside it, a table is taken for this fact even if nothing names the subject.
    Terms presumedBy = {};
    /// It never decides, but keeps a figure that agrees with it from being called wrong.
    bool isWeak = false;
    /// Facts that differ only in their subject share a group.
    size_t group = 0;
    /// Its target's.
    QString id = {};

    /// A page may name a reward on a ladder by its bonus, which is one more than its level.
    bool countsRungs() const { return target.rule->id.contains(u".ladder."); }
};

struct Vocabulary {
    struct Entry {
        Terms terms;
        /// A longer phrase starts with it.
        bool continues = false;
    };

    explicit Vocabulary(const Rulebook& book);

    /// By the name key of a formula rule's id or name.
    const Fact* factNamed(const QString& key) const;
    const Fact* factWithId(const QString& id) const;

    const markup::Wording& wording = markup::Wording::builtIn();
    /// By phrase, in lower case and with one space between words and signs.
    QHash<QString, Entry> phrases;
    QHash<QString, size_t> termsByName;
    Families families;
    /// The terms that say what a figure measures.
    Terms measures;
    /// Those that make a figure a comparison.
    Terms comparing;
    /// Those that measure only right before a figure, as "by" does.
    Terms markers;
    /// Those that say nothing against a formula, which speaks for itself.
    Terms idleBesideFormulas;
    /// Those with cues, then one for every formula rule.
    std::vector<Fact> facts;
    size_t cuedFacts = 0;

private:
    void readTerms(const Json& terms);
    Terms termsIn(const QString& names) const;
    void readFacts(const Rulebook& book, const Json& entry, size_t group);
    Fact readFact(const Rulebook& book, const Json& entry, const QString& key, const QString& term) const;

    QHash<QString, size_t> m_factsByName;
};

} // namespace tower::wiki
