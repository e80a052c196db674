#include "models/adventure/enemy_rules.h"

#include "models/common/text.h"

namespace tower {

EnemyRules::EnemyRules(const Rulebook& rules)
    : book(rules), count(rules.rule("adventure.enemy.count")), health(rules.rule("adventure.enemy.health")),
      armor(rules.rule("adventure.enemy.armor")), attack(rules.rule("adventure.enemy.attack")),
      eliteAttack(rules.rule("adventure.elite.attack")), impaler(rules.rule("adventure.impaler")),
      damage(rules.rule("adventure.damage")), hits(rules.rule("adventure.doorway.hits")),
      roomDamage(rules.rule("adventure.doorway.room_damage")),
      maxDistance(rules.rule("adventure.world.max_distance").count()),
      statCap(rules.rule("adventure.stat_cap").count()) {
    for (int d = 0; d <= maxDistance; ++d) {
        byDistance.push_back(
            {count.count({d}), health.count({d}), armor.count({d}), attack.count({d}), eliteAttack.count({d})});
    }
}

void EnemyRules::requireValid(const Player& player) const {
    requireRange(Text::tr("Sword"), player.sword, 0, statCap);
    requireRange(Text::tr("Armor"), player.armor, 0, statCap);
    requireRange(Text::tr("Hearts"), player.hearts, 1, statCap);
}

void EnemyRules::requireDistance(int distance) const {
    requireRange(Text::tr("Distance"), distance, 0, maxDistance);
}

} // namespace tower
