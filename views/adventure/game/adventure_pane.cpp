#include "views/adventure/game/adventure_pane.h"

#include "models/common/text.h"
#include "views/adventure/game/practice_page.h"
#include "views/adventure/game/run_page.h"
#include "views/adventure/game/shop_page.h"
#include "views/arcade/wallet_bar.h"

namespace tower {

AdventurePane::AdventurePane(const Planning& planning, const Playing& playing, UndoHistory& history)
    : Pane(Text::tr("Adventure"), Text::tr("The wiki's rules, with loot odds of our own."),
           {{"run", Text::tr("Run"), [&playing] { return new RunPage(playing); }},
            {"practice", Text::tr("Practice"),
             [&planning, &playing, &history] { return new PracticePage(planning, playing, history); }},
            {"cheats", Text::tr("Cheats"), [&playing] { return makeShopPage(playing); }}},
           makeWalletBar(playing)) {}

void AdventurePane::practise(const Game& game, const QString& opening) {
    if (auto* page = dynamic_cast<PracticePage*>(openPage(static_cast<int>(pageIds().indexOf("practice"))))) {
        page->adopt(game, opening);
    }
}

} // namespace tower
