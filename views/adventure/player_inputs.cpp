#include "views/adventure/player_inputs.h"

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/common/text.h"

namespace tower {

void addStatInput(InputBar& inputs, const Planning& planning, const QString& caption, const Access<qint64>& access,
                  int least) {
    inputs.addCount(caption, access, [&planning, least] {
        return InputBar::Bounds{least, compiled<EnemyRules>(planning.book())->statCap};
    });
}

void addPlayerInputs(InputBar& inputs, const Planning& planning) {
    const auto addStat = [&](const QString& caption, int Player::* stat, int least) {
        addStatInput(inputs, planning, caption,
                     Access<qint64>::to([stat](auto& profile) -> auto& { return profile.adventure.player.*stat; }),
                     least);
    };
    addStat(Text::tr("Sword"), &Player::sword, 0);
    addStat(Text::tr("Armor"), &Player::armor, 0);
    addStat(Text::tr("Hearts"), &Player::hearts, 1);
    inputs
        .addChoice(Text::tr("Impaler"), {Text::tr("No"), Text::tr("Yes")},
                   Access<int>::to([](auto& profile) -> auto& { return profile.adventure.player.impaler; }))
        ->setToolTip(Text::tr("The Voidforged Impaler makes your sword count for more."));
}

QWidget* addDistanceInput(InputBar& inputs, const Planning& planning, const QString& caption,
                          const Access<qint64>& access) {
    return inputs.addCount(caption, access, [&planning] {
        return InputBar::Bounds{0, compiled<EnemyRules>(planning.book())->maxDistance};
    });
}

void addOwnedCheatInputs(InputBar& inputs, const Planning& planning) {
    for (const Cheat cheat : {Cheat::Hearts, Cheat::Armor}) {
        inputs
            .addCount(cheat == Cheat::Hearts ? Text::tr("Heart cheats") : Text::tr("Armor cheats"),
                      Access<qint64>::to(
                          [cheat](auto& profile) -> auto& { return profile.adventure.cheats.owned[cheat]; }),
                      [&planning, cheat] {
                          return InputBar::Bounds{0, (*compiled<CheatRules>(planning.book()))[cheat].limit()};
                      })
            ->setToolTip(Text::tr("The levels of this cheat that you own. Your stats already include them."));
    }
}

} // namespace tower
