#pragma once

#include <QStringView>

#include <array>
#include <bitset>

namespace tower::wiki {

/// A term is a meaning that several words share, and a word may have several.
using Terms = std::bitset<256>;

/// The terms that the code itself knows. The first five say which input a number gives.
enum class Role {
    Distance,
    Level,
    Tier,
    Prestige,
    Rung,
    Count,
    /// As in "25 rooms away".
    Away,
    /// As in "after 10 levels".
    Onset,
    Break,
    Joiner,
    Filler,
    Verb,
    Colon,
    Abbreviation,
    Ordinal,
    To,
    /// What follows it is only compared with.
    Versus,
    // These six describe the figure, and have no words.
    Labelled,
    Bare,
    Formula,
    Fraction,
    Grid,
    Range,
    /// A name that we do not know.
    Stranger,
    Percent,
    Ladder,
    Limit,
    Rounded,
    Hedge,
    /// Makes its clause an opinion or a report.
    Doubt,
    /// Whatever stands under it is not meant as today's rule.
    Void,
    Foreign,
    You,
    /// Heads a column of names.
    Kind,
    Type,
    Value,
    German,
    /// Makes its whole sentence a report of how things were.
    Past,
    Min,
    Appear,
    Buy,
    /// A number in words.
    Numeral,
    They,
};
inline constexpr size_t inputKinds = 5;

inline bool has(const Terms& terms, Role role) {
    return terms[static_cast<size_t>(role)];
}

inline Terms termOf(Role role) {
    return Terms().set(static_cast<size_t>(role));
}

/// A figure is about one member of each family at most: the one named nearest to it.
inline constexpr size_t familyCount = 7;
inline constexpr size_t placeFamily = 0;
inline constexpr size_t creatureFamily = 1;
inline constexpr size_t thingFamily = 2;
using Families = std::array<Terms, familyCount>;

} // namespace tower::wiki
