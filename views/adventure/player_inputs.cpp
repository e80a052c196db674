#include "views/adventure/player_inputs.h"

#include "models/adventure/cheats.h"
#include "models/adventure/enemy_rules.h"
#include "models/adventure/player_edits.h"
#include "models/adventure/route/route_rules.h"
#include "models/common/text.h"
#include "views/style/buttons.h"

namespace tower::adventure {
namespace {

void addCheatInput(InputBar& inputs, const Planning& planning, Cheat cheat, const FieldLabel& label) {
    inputs.addCount(label, cheatLevelAccess(planning, [cheat](const Profile&) { return cheat; }),
                    [&planning, cheat] {
                        return InputBar::Bounds{0, (*compiled<CheatRules>(planning.book()))[cheat].limit()};
                    });
}

void addItemInputs(InputBar& inputs, const Planning& planning) {
    inputs.addCount(
        {EnemiesText::tr("Golden Hearts"), EnemiesText::tr("Each one gives you a heart from every chest.")},
        Access<qint64>::to([](auto& profile) -> auto& { return profile.adventure.player.goldenHearts; }),
        [&planning] { return InputBar::Bounds{0, compiled<RouteRules>(planning.book())->mostGoldenHearts}; });
    inputs.addTicks({EnemiesText::tr("Items"),
                     EnemiesText::tr("Tick what you own. The Market sells the Impaler and the Leech Sword.")},
                    {{EnemiesText::tr("Impaler"),
                      Access<bool>::to([](auto& profile) -> auto& { return profile.adventure.player.impaler; })},
                     {EnemiesText::tr("Leech Sword"),
                      Access<bool>::to([](auto& profile) -> auto& { return profile.adventure.player.leechSword; })},
                     {EnemiesText::tr("Lantern"),
                      Access<bool>::to([](auto& profile) -> auto& { return profile.adventure.hasLantern; })},
                     {EnemiesText::tr("EOD Armor"),
                      Access<bool>::to([](auto& profile) -> auto& { return profile.adventure.hasEodArmor; })}});
}

QWidget* makeDeathButton(const Planning& planning) {
    QPushButton* button = makeActionButton(EnemiesText::tr("I died"));
    button->setAccessibleName(button->text());
    button->setToolTip(EnemiesText::tr("Start a new run. Your cheats, your tokens and the Market's items stay."));
    QObject::connect(button, &QPushButton::clicked, button, [button, &planning] {
        Profile profile = planning.profile();
        profile.adventure = afterDeath(planning.book(), profile.adventure);
        planning.profiles.edit(button->text(), profile);
    });
    return button;
}

} // namespace

void addStatInput(InputBar& inputs, const Planning& planning, const FieldLabel& label, const Access<qint64>& access,
                  int least) {
    inputs.addCount(label, access, [&planning, least] {
        return InputBar::Bounds{least, compiled<EnemyRules>(planning.book())->statCap};
    });
}

Access<qint64> cheatLevelAccess(const Planning& planning, const std::function<Cheat(const Profile&)>& cheatOf) {
    return {[cheatOf](const Profile& profile) { return profile.adventure.cheats.owned[cheatOf(profile)]; },
            [&planning, cheatOf](Profile& profile, qint64 level) {
                setCheatLevel(planning.book(), profile.adventure, cheatOf(profile), static_cast<int>(level));
            }};
}

void addTokensInput(InputBar& inputs) {
    FieldLabel label(CheatsText::tr("Your tokens"), CheatsText::tr("The tokens that the Arcade shows as yours."));
    label.isPersonal = true;
    inputs.addAmount(label,
                     Access<Number>::to([](auto& profile) -> auto& { return profile.adventure.cheats.tokens; }));
}

void addPlayerInputs(InputBar& inputs, const Planning& planning) {
    addStatInput(
        inputs, planning,
        {EnemiesText::tr("Sword"),
         EnemiesText::tr(
             "Your sword, as the Arcade's Adventure shows it during a run, before the Impaler adds to it.")},
        Access<qint64>::to([](auto& profile) -> auto& { return profile.adventure.player.sword; }), 0);
    addStatInput(
        inputs, planning,
        {EnemiesText::tr("Armor found"),
         EnemiesText::tr(
             "The armor that you have found in this run. The game shows it together with your armor cheats.")},
        {[&planning](const Profile& profile) {
             return std::max(0, profile.adventure.player.armor -
                                    cheatBonus(planning.book(), profile.adventure, Cheat::Armor));
         },
         [&planning](Profile& profile, qint64 found) {
             profile.adventure.player.armor =
                 static_cast<int>(found) + cheatBonus(planning.book(), profile.adventure, Cheat::Armor);
         }},
        0);
    addCheatInput(
        inputs, planning, Cheat::Armor,
        {EnemiesText::tr("Armor cheats"),
         EnemiesText::tr("How often you have bought this cheat. They come on top of the armor that you find.")});
    addCheatInput(inputs, planning, Cheat::Hearts,
                  {EnemiesText::tr("Heart cheats"),
                   EnemiesText::tr("How often you have bought this cheat. Each one adds to your hearts.")});
    addStatInput(
        inputs, planning,
        {EnemiesText::tr("Hearts"),
         EnemiesText::tr(
             "Your hearts, as the Arcade's Adventure shows them during a run. They include your heart cheats.")},
        {[&planning](const Profile& profile) { return totalsOf(planning.book(), profile.adventure).hearts; },
         [](Profile& profile, qint64 hearts) { profile.adventure.player.hearts = static_cast<int>(hearts); }},
        1);
    addItemInputs(inputs, planning);
    addTokensInput(inputs);
    inputs.addWidget(makeDeathButton(planning));
}

void addStandingInput(InputBar& inputs, const Planning& planning) {
    addDistanceInput(inputs, planning,
                     {EnemiesText::tr("Standing at"),
                      EnemiesText::tr("The distance at which you are now. A route starts there.")},
                     {[](const Profile& profile) { return profile.adventure.standsAt; },
                      [](Profile& profile, qint64 distance) {
                          profile.adventure.standsAt = static_cast<int>(distance);
                          profile.adventure.beenAt = 0;
                      }});
}

QWidget* addDistanceInput(InputBar& inputs, const Planning& planning, const FieldLabel& label,
                          const Access<qint64>& access) {
    return inputs.addCount(label, access, [&planning] {
        return InputBar::Bounds{0, compiled<EnemyRules>(planning.book())->maxDistance};
    });
}

} // namespace tower::adventure
