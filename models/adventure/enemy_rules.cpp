#include "models/adventure/enemy_rules.h"

#include "models/common/require_range.h"
#include "models/common/text.h"

namespace tower::adventure {

EnemyType::EnemyType(const Rulebook& book, const QString& prefix, int maxDistance)
    : count(book.rule(prefix + "count")), health(book.rule(prefix + "health")), armor(book.rule(prefix + "armor")),
      attack(book.rule(prefix + "attack")) {
    for (int d = 0; d <= maxDistance; ++d) {
        byDistance.push_back({count.count({d}), health.count({d}), armor.count({d}), attack.count({d})});
    }
}

EnemyRules::EnemyRules(const Rulebook& rules)
    : book(rules), impaler(rules.rule("adventure.impaler")), damage(rules.rule("adventure.damage")),
      hits(rules.rule("adventure.doorway.hits")), roomDamage(rules.rule("adventure.doorway.room_damage")),
      maxDistance(rules.rule("adventure.world.max_distance").count()),
      statCap(rules.rule("adventure.stat_cap").count()), elitesFrom(rules.rule("adventure.elite.distance").count()),
      mimicsFrom(rules.rule("adventure.mimic.distance").count()), ordinary(rules, "adventure.enemy.", maxDistance),
      elites(rules, "adventure.elite.", maxDistance) {}

void EnemyRules::requireValid(const Player& player) const {
    requireRange(EnemiesText::tr("Sword"), player.sword, 0, statCap);
    requireRange(EnemiesText::tr("Armor"), player.armor, 0, statCap);
    requireRange(EnemiesText::tr("Hearts"), player.hearts, 1, statCap);
}

void EnemyRules::requireDistance(int distance) const {
    requireRange(EnemiesText::tr("Distance"), distance, 0, maxDistance);
}

} // namespace tower::adventure
