#pragma once

#include "models/rulebook/rulebook.h"

namespace tower::adventure {

/// Something that can first be found at a distance.
struct Unlock {
    enum class Kind { Gear, Item, Cards, Reward, Danger, Unknown };
    int distance = 0;
    Kind kind = Kind::Reward;
    QString name;
    QString detail;
    /// Where it stands in the rulebook, and how sure that is.
    Derivation source;
    /// The same in every language.
    QString id = {};
    /// For gear, the sword or the armor.
    std::optional<int> sword = {};
    std::optional<int> armor = {};

    bool isWorthGoingFor() const { return kind < Kind::Danger; }
};

/// In order of distance.
std::vector<Unlock> unlocksOf(const Rulebook& book);

/// The best gear that can be found at a distance. Empty where nobody knows.
struct GearCap {
    std::optional<int> sword;
    std::optional<int> armor;
};

class GearCaps {
public:
    explicit GearCaps(const Rulebook& book);

    GearCap at(int distance) const;
    const std::vector<const ListRow*>& rows() const { return m_rows; }

private:
    std::vector<const ListRow*> m_rows;
};

} // namespace tower::adventure
