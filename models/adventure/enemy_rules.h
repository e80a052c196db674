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

/// Ordinary enemies or elites: their rules, and what those give at every distance.
struct Foes {
    Foes(const Rulebook& book, const QString& prefix, int maxDistance);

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
    void requireValid(const Player& player) const;
    void requireDistance(int distance) const;

    const Rulebook& book;

    const Rule& impaler;
    const Rule& damage;
    const Rule& hits;
    const Rule& roomDamage;
    int maxDistance;
    int statCap;
    int elitesFrom;
    int mimicsFrom;
    Foes ordinary;
    Foes elites;
};

using EnemyRulesPtr = std::shared_ptr<const EnemyRules>;

} // namespace tower::adventure
