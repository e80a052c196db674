#pragma once

#include "models/adventure/enemy_rules.h"

#include <functional>
#include <map>

namespace tower::adventure {

/// The assumptions of a route: how many rooms a stop for gear takes in all, how many hearts each room gives, and
/// whether elites are fought or avoided.
struct RouteTerms {
    int roomsForGear = 1;
    int heartsPerRoom = 0;
    bool fightsElites = false;
};

/// One candidate route: a choice of stops so far. It is tracked for any number of starting hearts at once.
struct Walker {
    int sword = 0;
    int armor = 0;
    /// This is the fewest starting hearts that get this far.
    qint64 needed = 1;
    qint64 lost = 0;
    /// `balance` is hearts found less hearts lost. `ceiling` is the most hearts that the player can have by now,
    /// given the stat cap.
    qint64 balance = 0;
    qint64 ceiling = 0;
    std::vector<int> stops = {};

    qint64 heartsFrom(int start) const { return std::min(start + balance, ceiling); }
};

/// Walks outward with every choice of stops that is not worse than another in every way. Not for sharing between
/// threads: it remembers what the rules gave.
class RouteSearch {
public:
    RouteSearch(const RulebookPtr& book, const RouteTerms& terms, bool impaler);

    /// `withGear` is false on arriving at a distance, and true at a place of gear once nothing better drops there.
    using Visit = std::function<void(int distance, bool withGear, const Walker& walker)>;
    void walk(const Player& start, int cheatArmor, int last, const Visit& visit);

    bool hasGearAt(int distance) const { return m_gear.contains(distance); }
    /// Fights one room, and finds its hearts. False if no number of hearts gets through it.
    bool fight(Walker& walker, int distance);
    /// Takes what drops at the distance. False if that is nothing better.
    bool takeGear(Walker& walker, int distance, int cheatArmor) const;

private:
    /// One rule's whole results by their arguments, which are small. A newer result may take an older one's slot; a
    /// map that kept them all took most of the search's time.
    class Memory {
    public:
        template <typename Compute>
        qint64 of(qint64 first, qint64 second, qint64 third, const Compute& compute);

    private:
        static constexpr int slotBits = 13;
        static constexpr quint64 unused = ~quint64(0);
        std::vector<std::pair<quint64, qint64>> m_slots{size_t(1) << slotBits, {unused, 0}};
    };

    std::optional<qint64> roomDamage(const Walker& walker, int distance);
    bool endure(Walker& walker, qint64 damage) const;
    std::optional<qint64> damageFrom(const EnemyType& type, const Walker& walker, int distance);
    bool isNoWorse(const Walker& walker, const Walker& other, int distance, int cheatArmor) const;
    void admit(std::vector<Walker>& walkers, Walker added, int distance, int cheatArmor) const;
    std::optional<Walker> afterStop(Walker walker, int distance, int cheatArmor);

    EnemyRulesPtr m_rules;
    RouteTerms m_terms;
    bool m_impaler;
    /// Sword and armor; 0 where unknown.
    std::map<int, std::pair<int, int>> m_gear;
    Memory m_hits;
    Memory m_blows;
    Memory m_rooms;
};

} // namespace tower::adventure
