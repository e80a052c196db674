#include "views/adventure/player_inputs.h"

#include "models/common/text.h"

namespace tower {

void addStatInput(InputBar& inputs, const Session& session, const QString& caption, const Access<qint64>& access,
                  int least) {
    inputs.addCount(caption, access, [&session, least] {
        return InputBar::Bounds{least, compiled<EnemyRules>(session.rules())->statCap};
    });
}

void addPlayerInputs(InputBar& inputs, const Session& session) {
    const auto addStat = [&](const QString& caption, int Player::* stat, int least) {
        addStatInput(inputs, session, caption,
                     Access<qint64>::to([stat](auto& profile) -> auto& { return profile.player.*stat; }), least);
    };
    addStat(Text::tr("Sword"), &Player::sword, 0);
    addStat(Text::tr("Armor"), &Player::armor, 0);
    addStat(Text::tr("Hearts"), &Player::hearts, 1);
    inputs
        .addChoice(Text::tr("Impaler"), {Text::tr("No"), Text::tr("Yes")},
                   Access<int>::to([](auto& profile) -> auto& { return profile.player.impaler; }))
        ->setToolTip(Text::tr("The Voidforged Impaler makes your sword count for more."));
}

QWidget* addDistanceInput(InputBar& inputs, const Session& session, const QString& caption,
                          const Access<qint64>& access) {
    return inputs.addCount(caption, access, [&session] {
        return InputBar::Bounds{0, compiled<EnemyRules>(session.rules())->maxDistance};
    });
}

} // namespace tower
