#include "views/adventure/maze/practice_hero.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/player_edits.h"
#include "models/common/text.h"
#include "views/adventure/player_inputs.h"
#include "views/style/buttons.h"

namespace tower::adventure {
namespace {

PracticeInputs statsInForce(const RulebookPtr& book, const Profile& profile) {
    PracticeInputs stats = profile.practice;
    if (!stats.hasOwnStats) {
        const Player player = totalsOf(book, profile.adventure);
        stats.hearts = player.hearts;
        stats.sword = player.impaler ? compiled<EnemyRules>(book)->impaler.count({player.sword}) : player.sword;
        stats.armor = player.armor;
    }
    return stats;
}

} // namespace

Hero practiceHero(const RulebookPtr& book, const Profile& profile) {
    const PracticeInputs stats = statsInForce(book, profile);
    Hero hero{stats.hearts, stats.sword, stats.armor, stats.keys, stats.bombs};
    hero[Item::GoldenHeart] = profile.adventure.player.goldenHearts;
    hero[Item::EodArmor] = profile.adventure.hasEodArmor ? 1 : 0;
    return hero;
}

void setPracticeHero(Profile& profile, const Hero& hero) {
    profile.practice = {true,
                        std::max(1, hero.hearts),
                        hero.sword,
                        hero.armor,
                        hero.keys,
                        hero.bombs,
                        profile.practice.seed,
                        profile.practice.distance};
}

void addPracticeHeroInputs(InputBar& inputs, const Planning& planning) {
    const QString tip = AdventureText::tr("What you enter the room with. Changing it starts the room again.");
    const auto stat = [&planning](int PracticeInputs::* part) {
        return Access<qint64>{
            [&planning, part](const Profile& profile) { return statsInForce(planning.book(), profile).*part; },
            [&planning, part](Profile& profile, qint64 value) {
                profile.practice = statsInForce(planning.book(), profile);
                profile.practice.hasOwnStats = true;
                profile.practice.*part = static_cast<int>(value);
            }};
    };
    const auto supply = [](int PracticeInputs::* part) {
        return Access<qint64>::to([part](auto& profile) -> auto& { return profile.practice.*part; });
    };
    inputs.startMore();
    addStatInput(inputs, planning, {AdventureText::tr("Hearts"), tip}, stat(&PracticeInputs::hearts), 1);
    addStatInput(inputs, planning, {AdventureText::tr("Sword"), tip}, stat(&PracticeInputs::sword), 0);
    addStatInput(inputs, planning, {AdventureText::tr("Armor"), tip}, stat(&PracticeInputs::armor), 0);
    addStatInput(inputs, planning, {AdventureText::tr("Keys"), tip}, supply(&PracticeInputs::keys), 0);
    addStatInput(inputs, planning, {AdventureText::tr("Bombs"), tip}, supply(&PracticeInputs::bombs), 0);
    QToolButton* own = makeToolButton("enemies", AdventureText::tr("Use my stats"));
    own->setToolTip(AdventureText::tr("Take the hearts, sword and armor from the Enemies pane"));
    QObject::connect(own, &QToolButton::clicked, own, [own, &planning] {
        Profile profile = planning.profile();
        profile.practice.hasOwnStats = false;
        planning.profiles.edit(own->text(), profile);
    });
    inputs.addWidget(own);
}

} // namespace tower::adventure
