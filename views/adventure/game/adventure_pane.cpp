#include "views/adventure/game/adventure_pane.h"

#include "models/common/text.h"
#include "views/adventure/game/practice_page.h"
#include "views/adventure/game/run_page.h"
#include "views/adventure/game/shop_page.h"
#include "views/arcade/wallet_bar.h"

namespace tower {

AdventurePane::AdventurePane(Session& session)
    : Pane(Text::tr("Adventure"), Text::tr("The wiki's rules, with loot odds of our own."),
           {{"run", Text::tr("Run"), [&session] { return new RunPage(session); }},
            {"practice", Text::tr("Practice"), [&session] { return new PracticePage(session); }},
            {"cheats", Text::tr("Cheats"), [&session] { return makeShopPage(session); }}},
           makeWalletBar(session)) {
    connect(&session, &Session::practiceWanted, this, [this](const Game& game, const QString& opening) {
        if (auto* page = dynamic_cast<PracticePage*>(openPage(static_cast<int>(pageIds().indexOf("practice"))))) {
            page->adopt(game, opening);
        }
    });
}

} // namespace tower
