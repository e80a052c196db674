#pragma once

#include "models/adventure/route/route_rules.h"

#include <functional>

namespace tower::adventure {

/// The terms of a route: how many rooms a stop takes in all, how many hearts each room gives besides those of
/// Golden Hearts, whether elites are fought or avoided, and the distance from which it starts.
struct RouteTerms {
    int roomsForGear = 1;
    int heartsPerRoom = 0;
    bool fightsElites = false;
    int from = 0;
};

/// One candidate route: a choice of stops so far. It is tracked for any number of starting hearts at once.
struct Walker {
    int sword = 0;
    int armor = 0;
    int goldenHearts = 0;
    /// This much of the armor is from cheats, and comes on top of what is found.
    int cheatArmor = 0;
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

/// The moves of a route, and a walk outward with every choice of stops that is not worse than another in every way.
/// It remembers what the rules gave, so threads must not share one.
class RouteSearch {
public:
    /// Of the player, only the Market's items count here.
    RouteSearch(const RulebookPtr& book, const RouteTerms& terms, const Player& player);

    /// A visit gets each walker that has reached a distance, before any stop there.
    using Visit = std::function<void(int distance, const Walker& walker)>;
    Walker walkerFor(const Player& player, int cheatArmor) const;
    void walk(const Walker& start, int last, const Visit& visit);
    /// Stays at the target for its drop and goes back to a free room. Returns nothing if no hearts are enough.
    std::optional<Walker> finished(Walker walker, int target);

    /// A room is free if it costs no heart.
    bool isFree(const Walker& walker, int distance);
    qint64 heartsFound(const Walker& walker, int distance) const;
    /// Fights one room, and finds its hearts. Returns false if no number of hearts gets through it.
    bool fight(Walker& walker, int distance);
    /// Fights the rest of a stop's rooms, and takes what drops. Returns false as fight() does.
    bool stay(Walker& walker, int distance);
    /// Fills up the hearts, if the player can farm them here.
    void farm(Walker& walker, int distance);
    /// Returns the rooms of a stop besides the one fought on arriving.
    int furtherRooms(int distance) const { return m_terms.roomsForGear - (distance == m_terms.from ? 0 : 1); }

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
    std::optional<qint64> damageFrom(const EnemyType& type, const Walker& walker, int distance);
    Finds gearAfterStop(const Walker& walker, int distance) const;
    bool findsMore(const Walker& walker, int distance) const;
    bool isNoWorse(const Walker& walker, const Walker& other, int distance) const;
    void admit(std::vector<Walker>& walkers, Walker added, int distance) const;
    void addStops(std::vector<Walker>& walkers, int distance);

    EnemyRulesPtr m_rules;
    std::shared_ptr<const RouteRules> m_loot;
    RouteTerms m_terms;
    bool m_impaler;
    bool m_leechSword;
    Memory m_hits;
    Memory m_blows;
    Memory m_rooms;
};

} // namespace tower::adventure
