#pragma once

#include <QStringView>

#include <array>
#include <bitset>

namespace tower::wiki {

/// A term is a meaning that several words share, such as `health` for "hp" and "hit points". A word may have
/// several.
using Terms = std::bitset<256>;

/// The terms that the code itself knows. The word lists name each in lower case.
enum class Role {
    // The first five say which input a number gives.
    Distance,
    Level,
    Tier,
    Prestige,
    /// A reward on one of Neutral's ladders.
    Rung,
    Count,
    /// As in "25 rooms away".
    Away,
    /// A word before an input, as in "after 10 levels".
    Onset,
    /// It ends a clause.
    Break,
    /// It joins the items of a list.
    Joiner,
    /// It cannot change what a figure means.
    Plain,
    Verb,
    Colon,
    Abbreviation,
    Ordinal,
    To,
    /// What follows it is only compared with.
    Versus,
    // The next six describe how a figure is written, and have no words.
    /// It follows a colon, or stands in a table.
    Labelled,
    /// No word beside it says what it measures.
    Bare,
    Formula,
    Fraction,
    /// It is one side of "19x19".
    Grid,
    Range,
    /// The subject of a list's row that has no term, such as one that the user added.
    Unnamed,
    Percent,
    Ladder,
    Limit,
    Rounded,
    Hedge,
    /// It makes its clause advice, or a report of one player's game.
    Opinion,
    /// Nothing under a heading with this term is meant as today's rule.
    Unofficial,
    /// Another game, or a part of this game that the rules do not cover.
    Foreign,
    You,
    /// It heads a column of names.
    Kind,
    Type,
    Value,
    /// It heads a column of remarks.
    Note,
    German,
    /// It makes its sentence a report of how things were.
    Past,
    Min,
    Appear,
    Buy,
    /// A number in words.
    Numeral,
    They,
    /// It sets a condition when it opens a clause, as "with" does.
    Supposing,
    /// It sets a condition wherever it stands, as "including" does.
    Condition,
    /// A name that only this game uses, such as Essencer.
    Ours,
    /// A name that this game uses and others might, such as Adventure.
    Familiar,
    /// A noun that is plain, except as what a figure counts: in "3 abilities", or in "Abilities: 3".
    Topic,
    /// A measure that no rule has.
    Other,
    Cheat,
};

inline constexpr std::array inputKinds{Role::Distance, Role::Level, Role::Tier, Role::Prestige, Role::Rung};

inline bool has(const Terms& terms, Role role) {
    return terms[static_cast<size_t>(role)];
}

inline Terms termOf(Role role) {
    return Terms().set(static_cast<size_t>(role));
}

/// The terms of a topic word that is no figure's unit.
inline Terms plainTopic() {
    return termOf(Role::Plain) | termOf(Role::Topic);
}

/// A family is a set of terms that exclude each other, such as enemy, elite and mimic. A figure is about the member
/// that is named nearest to it. The code knows the first four families by their index.
inline constexpr size_t familyCount = 7;
inline constexpr size_t placeFamily = 0;
inline constexpr size_t creatureFamily = 1;
inline constexpr size_t thingFamily = 2;
inline constexpr size_t statFamily = 3;
using Families = std::array<Terms, familyCount>;

} // namespace tower::wiki
