#include "models/adventure/player_edits.h"

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"

#include <algorithm>

namespace tower::adventure {

Player totalsOf(const RulebookPtr& book, const AdventureInputs& inputs) {
    const int cap = compiled<EnemyRules>(book)->statCap;
    Player player = inputs.player;
    player.armor = std::clamp(player.armor, 0, cap);
    player.hearts = std::clamp(player.hearts, 1, cap);
    return player;
}

int cheatBonus(const RulebookPtr& book, const AdventureInputs& inputs, Cheat cheat) {
    return inputs.cheats.owned[cheat] * (*compiled<CheatRules>(book))[cheat].gain();
}

void setCheatLevel(const RulebookPtr& book, AdventureInputs& inputs, Cheat cheat, int level) {
    const int before = cheatBonus(book, inputs, cheat);
    inputs.cheats.owned[cheat] = level;
    const int change = cheatBonus(book, inputs, cheat) - before;
    if (cheat == Cheat::Hearts) {
        inputs.player.hearts += change;
    } else if (cheat == Cheat::Armor) {
        inputs.player.armor += change;
    }
}

AdventureInputs afterDeath(const RulebookPtr& book, AdventureInputs inputs) {
    inputs.player.sword = book->rule("adventure.start.sword").count();
    inputs.player.armor = cheatBonus(book, inputs, Cheat::Armor);
    inputs.player.hearts = book->rule("adventure.start.hearts").count() + cheatBonus(book, inputs, Cheat::Hearts);
    inputs.player.goldenHearts = 0;
    inputs.hasLantern = inputs.hasEodArmor = false;
    inputs.standsAt = inputs.beenAt = 0;
    inputs.looksAtLimit = true;
    return inputs;
}

} // namespace tower::adventure
