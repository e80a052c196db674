#include "views/adventure/player_inputs.h"

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/common/text.h"

namespace tower::adventure {

void addStatInput(InputBar& inputs, const Planning& planning, const FieldLabel& label, const Access<qint64>& access,
                  int least) {
    inputs.addCount(label, access, [&planning, least] {
        return InputBar::Bounds{least, compiled<EnemyRules>(planning.book())->statCap};
    });
}

void addPlayerInputs(InputBar& inputs, const Planning& planning) {
    const auto addStat = [&](const FieldLabel& label, int Player::* stat, int least) {
        addStatInput(inputs, planning, label,
                     Access<qint64>::to([stat](auto& profile) -> auto& { return profile.adventure.player.*stat; }),
                     least);
    };
    addStat({EnemiesText::tr("Sword"),
             EnemiesText::tr(
                 "Your sword, as the Arcade's Adventure shows it during a run, before the Impaler adds to it.")},
            &Player::sword, 0);
    addStat({EnemiesText::tr("Armor"),
             EnemiesText::tr(
                 "Your armor, as the Arcade's Adventure shows it during a run. It includes your armor cheats.")},
            &Player::armor, 0);
    addStat(
        {EnemiesText::tr("Hearts"),
         EnemiesText::tr(
             "Your hearts, as the Arcade's Adventure shows them during a run. They include your heart cheats.")},
        &Player::hearts, 1);
    inputs.addChoice(
        {EnemiesText::tr("Impaler"), EnemiesText::tr("The Voidforged Impaler makes your sword count for more.")},
        {EnemiesText::tr("No"), EnemiesText::tr("Yes")},
        Access<int>::to([](auto& profile) -> auto& { return profile.adventure.player.impaler; }));
}

QWidget* addDistanceInput(InputBar& inputs, const Planning& planning, const FieldLabel& label,
                          const Access<qint64>& access) {
    return inputs.addCount(label, access, [&planning] {
        return InputBar::Bounds{0, compiled<EnemyRules>(planning.book())->maxDistance};
    });
}

void addOwnedCheatInputs(InputBar& inputs, const Planning& planning) {
    for (const Cheat cheat : {Cheat::Hearts, Cheat::Armor}) {
        inputs.addCount(
            {cheat == Cheat::Hearts ? EnemiesText::tr("Heart cheats") : EnemiesText::tr("Armor cheats"),
             EnemiesText::tr(
                 "How often you have bought this cheat, among Adventure's cheats in the Arcade. Your stats "
                 "already include it.")},
            Access<qint64>::to([cheat](auto& profile) -> auto& { return profile.adventure.cheats.owned[cheat]; }),
            [&planning, cheat] {
                return InputBar::Bounds{0, (*compiled<CheatRules>(planning.book()))[cheat].limit()};
            });
    }
}

} // namespace tower::adventure
