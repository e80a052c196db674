#pragma once

#include "models/rulebook/rulebook.h"

namespace tower::adventure {

/// Something that first appears at a certain distance: gear, an item, a reward or a danger.
struct Unlock {
    /// Unknown marks the distance from which a gear cap is not in our sources.
    enum class Kind { Gear, Item, Cards, Reward, Danger, Unknown, Market, Module };
    int distance = 0;
    Kind kind = Kind::Reward;
    QString name;
    QString detail;
    /// This cites the unlock's rule, with its confidence.
    Derivation source;
    /// The id is the same in every language, so it can be stored.
    QString id = {};
    /// For gear, one of these two holds the new cap.
    std::optional<int> sword = {};
    std::optional<int> armor = {};

    /// For a Golden Heart, this is how many the player then has.
    int goldenHearts = 0;
    bool isEodArmor = false;

    bool isWorthGoingFor() const { return kind < Kind::Danger; }
    bool hasDistance() const { return kind < Kind::Market; }
};

/// Returns all unlocks in order of distance.
std::vector<Unlock> unlocksOf(const Rulebook& book);
/// Returns the Market's items and the further modules, which have no distance.
std::vector<Unlock> unlocksWithoutDistance(const Rulebook& book);

/// The best gear that can be found at a distance. A stat is empty where its cap is not in our sources.
struct GearCap {
    std::optional<int> sword;
    std::optional<int> armor;
};

/// Looks up gear caps in the rulebook's table, whose rows each apply from a distance onward.
class GearCaps {
public:
    explicit GearCaps(const Rulebook& book);

    GearCap at(int distance) const;
    const std::vector<const ListRow*>& rows() const { return m_rows; }

private:
    std::vector<const ListRow*> m_rows;
};

} // namespace tower::adventure
