#include "models/adventure/route/route_rules.h"

#include "models/adventure/unlocks.h"

namespace tower::adventure {

RouteRules::RouteRules(const Rulebook& book)
    : heartsPerGoldenHeart(book.rule("adventure.golden_heart.hearts").count()) {
    const std::vector<Unlock> unlocks = unlocksOf(book);
    const int mimicsFrom = book.rule("adventure.mimic.distance").count();
    const int last = book.rule("adventure.world.max_distance").count();
    Finds here;
    int fewestChests = 0;
    for (int distance = 0; distance <= last; ++distance) {
        here.goldenHearts = 0;
        for (const Unlock& unlock : unlocks) {
            if (unlock.distance == distance && (unlock.sword || unlock.armor || unlock.goldenHearts > 0)) {
                here = {unlock.sword.value_or(here.sword), unlock.armor.value_or(here.armor),
                        std::max(here.goldenHearts, unlock.goldenHearts)};
                places.push_back(distance);
            }
        }
        for (const ListRow& row : book.rule("adventure.room.chests").rows) {
            if (row.count("distance") == distance) {
                fewestChests = row.count("least").value_or(fewestChests);
            }
        }
        finds.push_back(here);
        chests.push_back(distance < mimicsFrom ? fewestChests : 0);
        mostGoldenHearts = std::max(mostGoldenHearts, here.goldenHearts);
    }
}

} // namespace tower::adventure
