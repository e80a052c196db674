#include "views/adventure/maze/sandbox.h"

#include "models/adventure/game/game_setup.h"
#include "models/adventure/player_edits.h"
#include "models/common/text.h"

namespace tower::adventure {

Sandbox::Sandbox(QWidget* page, const Playing& playing)
    : keys(playing, gameActions()), controller(new GameController(page, true)),
      board(new BoardView(*controller, keys, true)), hero(new HeroPanel(*controller, HeroPanel::Size::Compact)),
      keyHints(makeKeyHints(playing, keys, true)) {
    hero->setCaption(AdventureText::tr("With your stats from the Enemies pane"));
    // The board needs a game to show until the page has a room, which may be never.
    const GameRulesPtr rules = compiled<GameRules>(Rulebook::builtIn());
    controller->start({rules, newGame(*rules, {}, {})});
}

Hero Sandbox::heroOf(const RulebookPtr& book, const Profile& profile) {
    Hero hero = heroFrom(*compiled<GameRules>(book), totalsOf(book, profile.adventure));
    hero[Item::GoldenHeart] = profile.adventure.player.goldenHearts;
    hero[Item::EodArmor] = profile.adventure.hasEodArmor ? 1 : 0;
    hero.keys = profile.practice.keys;
    hero.bombs = profile.practice.bombs;
    return hero;
}

} // namespace tower::adventure
