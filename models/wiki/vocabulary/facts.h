#pragma once

#include "models/formula/formula_text.h"
#include "models/rulebook/rulebook.h"
#include "models/wiki/vocabulary/vocabulary.h"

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
    /// A formula over the rule, or over the constant.
    QString derived = {};
    /// The name of the rule's constant that is meant, such as "growth".
    QString constantName = {};
    /// Empty if an override has given the rule another shape.
    std::optional<NumberInText> constant = {};
    /// For a list: the row's key and the field. With no field, the rows that have `rowKey` as a label are counted.
    QString rowKey = {};
    QString field = {};
    /// The field is meant over all rows: the sum of its numbers, or how many different labels it has.
    bool isOverall = false;
    /// The row is the one for the distance that the page gives.
    bool isByDistance = false;
    /// A field that the list leaves empty is unlimited, not unknown.
    bool emptyIsUnlimited = false;
    /// A page may round a price up.
    bool isPrice = false;
    /// A page may name a reward on a ladder by its bonus, which is one more than its level.
    bool isLadder = false;
    /// The rule that gives the first input at which this one applies, as mimics appear only from some distance.
    const Rule* appliesFrom = nullptr;

    /// Saved pairings hold this, so it must be the same in every release and language.
    QString id() const;
};

/// One way in which the words beside a figure show that it is a certain fact.
struct Cue {
    /// Terms that must be in the figure's label, must follow the figure, and must precede it.
    Terms near;
    Terms unit;
    Terms marker;
    /// Inputs that the page must not give.
    Terms without;
};

/// A figure that the rules hold, and the words by which a page shows that it means it.
struct Fact {
    Target target;
    /// What a page must give for one number to be meant, if the figure varies.
    std::optional<Role> input = {};
    /// The part of the game.
    Terms place = {};
    /// The page must name one term of each of these, in the figure's sentence or above it.
    std::vector<Terms> about = {};
    /// One of these must hold.
    std::vector<Cue> cues = {};
    /// All the terms that the fact accounts for.
    Terms explains = {};
    /// It is never taken for a figure, but a figure that agrees with it is not called wrong.
    bool neverDecides = false;
    /// Facts that differ only in their subject share a group. It is 0 for a fact that is known only by name.
    size_t group = 0;
    QString id = {};
};

/// The facts of one rulebook: those of resources/wiki/facts.json, then one for every formula rule by its name.
class Facts {
public:
    explicit Facts(const Rulebook& book);

    const std::vector<Fact>& all() const { return m_facts; }
    /// By the name key of a formula rule's id or name. Both return null if there is none.
    const Fact* named(const QString& key) const;
    const Fact* withId(const QString& id) const;

private:
    std::vector<Fact> m_facts;
    QHash<QString, size_t> m_indexByName;
};

} // namespace tower::wiki
