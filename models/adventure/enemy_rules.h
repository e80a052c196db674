#pragma once

#include "models/adventure/adventure_inputs.h"
#include "models/rulebook/rulebook.h"

namespace tower::adventure {

struct EnemyStats {
    int count = 0;
    int health = 0;
    int armor = 0;
    int attack = 0;
};

/// The rules of one type of enemy, ordinary or elite, with its stats precomputed for every distance.
struct EnemyType {
    EnemyType(const Rulebook& book, const QString& prefix, int maxDistance);

    const EnemyStats& at(int distance) const { return byDistance.at(static_cast<size_t>(distance)); }

    const Rule& count;
    const Rule& health;
    const Rule& armor;
    const Rule& attack;
    std::vector<EnemyStats> byDistance;
};

/// Adventure's enemies at every distance, and the rules of fighting them.
struct EnemyRules {
    explicit EnemyRules(const Rulebook& rules);

    const EnemyStats& at(int distance) const { return ordinary.at(distance); }
    /// Both throw InputError for a value out of range.
    void requireValid(const Player& player) const;
    void requireDistance(int distance) const;

    const Rulebook& book;

    const Rule& impaler;
    const Rule& damage;
    const Rule& hits;
    const Rule& roomDamage;
    int maxDistance;
    /// No stat of the player can exceed this.
    int statCap;
    /// These are the first distances at which elites and mimics appear.
    int elitesFrom;
    int mimicsFrom;
    EnemyType ordinary;
    EnemyType elites;
};

using EnemyRulesPtr = std::shared_ptr<const EnemyRules>;

} // namespace tower::adventure
