#include "views/adventure/game/adventure_pane.h"

#include "models/common/text.h"
#include "views/adventure/game/run_page.h"
#include "views/adventure/game/shop_page.h"
#include "views/arcade/records_panel.h"
#include "views/arcade/wallet_bar.h"

namespace tower::adventure {

AdventurePane::AdventurePane(const Playing& playing, std::function<void(const Game&)> practise)
    : AdventurePane(playing, std::move(practise), std::make_shared<RunHistory>(playing.folder)) {}

AdventurePane::AdventurePane(const Playing& playing, std::function<void(const Game&)> practise,
                             const std::shared_ptr<RunHistory>& runs)
    : Pane(AdventureText::tr("Adventure"), AdventureText::tr("Go deep, find better gear, and stay alive."),
           {{"run", AdventureText::tr("Run"), [this, &playing, runs] { return buildRunPage(playing, runs); }},
            {"cheats", AdventureText::tr("Shop"), [&playing] { return makeShopPage(playing); }},
            {"history", AdventureText::tr("History"),
             [this, &playing, runs] { return buildHistoryPage(playing, runs); }}},
           arcade::makeWalletBar(
               playing,
               AdventureText::tr("Enemies, turns and the limits on loot follow the wiki. The odds of loot and of "
                                 "elites are our own, and so is that elites are drawn anew on each entry."))),
      m_practise(std::move(practise)) {}

QWidget* AdventurePane::open(const QString& page) {
    return openPage(static_cast<int>(pageIds().indexOf(page)));
}

QWidget* AdventurePane::buildRunPage(const Playing& playing, const std::shared_ptr<RunHistory>& runs) {
    auto* runPage = new RunPage(playing, runs);
    connect(runPage, &RunPage::practiceWanted, this, m_practise);
    connect(runPage, &RunPage::shopWanted, this, [this] { open("cheats"); });
    return runPage;
}

QWidget* AdventurePane::buildHistoryPage(const Playing& playing, const std::shared_ptr<RunHistory>& runs) {
    auto* panel = new arcade::RecordsPanel([this, runs](int row) {
        if (auto* page = dynamic_cast<RunPage*>(open("run"))) {
            page->restartIn(rowOf(runs->records().runs, row).world);
        }
    });
    const auto show = [panel, &playing, runs] {
        panel->present(runs->records().runs.empty()
                           ? AdventureText::tr("Each run will stand here once it has ended.")
                           : AdventureText::tr("Your best distance is %1. The bot's runs do not count.")
                                 .arg(playing.wallet().bestDistance),
                       runRecordsTable(runs->records()), playing.numberFormat());
    };
    show();
    observe({runs.get(), &playing.sharedWallet, &playing.look}, panel, show);
    return panel;
}

} // namespace tower::adventure
