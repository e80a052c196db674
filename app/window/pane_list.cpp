#include "app/window/pane_list.h"

#include "app/window/session.h"
#include "models/common/text.h"
#include "views/adventure/cheats_pane.h"
#include "views/adventure/enemies_pane.h"
#include "views/adventure/game/adventure_pane.h"
#include "views/adventure/maze/maze_pane.h"
#include "views/arcade/cards_pane.h"
#include "views/cavern/cavern_pane.h"
#include "views/formula/formula_pane.h"
#include "views/home/arcade_pane.h"
#include "views/jumble/jumble_pane.h"
#include "views/manor/manor_pane.h"
#include "views/neutral/neutral_pane.h"
#include "views/neutral/prestige_pane.h"
#include "views/rules/rules_pane.h"
#include "views/space/space_pane.h"
#include "views/wheel/wheel_pane.h"
#include "views/wiki/wiki_pane.h"

namespace tower {
namespace {

/// Builds a pane of this kind, and passes these members of the session to its constructor.
template <typename Kind, auto... Parts>
Pane* buildPane(Session& session, const PaneOpener& /*open*/) {
    return new Kind(session.*Parts...);
}

Pane* buildArcadePane(Session& session, const PaneOpener& open) {
    return new ArcadePane(session.planning, session.playing, session.history, session.career(),
                          [open](const QString& id) { open(id); });
}

Pane* buildAdventurePane(Session& session, const PaneOpener& open) {
    return new adventure::AdventurePane(session.playing, [open](const adventure::Game& game) {
        dynamic_cast<adventure::MazePane&>(open("maze")).practise(game);
    });
}

Pane* buildSpacePane(Session& session, const PaneOpener& /*open*/) {
    return new space::SpacePane(session.career());
}

Pane* buildWikiPane(Session& session, const PaneOpener& open) {
    auto* pane = new wiki::WikiPane(session.rules, session.look, session.folder, session.pairings());
    QObject::connect(pane, &wiki::WikiPane::fitWanted, pane,
                     [open](const fit::ObservedTable& observed, const QString& variable) {
                         dynamic_cast<FormulaPane&>(open("formula")).fit(observed, variable);
                     });
    return pane;
}

Pane* buildRulesPane(Session& session, const PaneOpener& open) {
    const auto formulaPane = [open]() -> auto& { return dynamic_cast<FormulaPane&>(open("formula")); };
    return new RulesPane(session.rules, session.look, session.notices, session.pairings(),
                         {[formulaPane](const Rule& rule) { formulaPane().chart(rule); },
                          [formulaPane](const Rule& rule) {
                              formulaPane().fit({rule.observations}, rule.formula.variables.value(0));
                          }});
}

} // namespace

QString PaneEntry::undoPlace(const QString& page) const {
    switch (undoes) {
    case Undoes::AdventureFigures:
        return adventureFigures;
    case Undoes::NeutralFigures:
        return neutralFigures;
    case Undoes::ManorFigures:
        return manorFigures;
    case Undoes::PageInputs:
        return id + u'.' + page;
    default:
        return id;
    }
}

std::vector<PaneEntry> paneList() {
    const QString plan = Text::tr("PLAN");
    const QString play = Text::tr("PLAY");
    const QString wiki = Text::tr("WIKI");
    const QString extras = Text::tr("EXTRAS");
    const QString tables =
        "\n\n" + Text::tr("Results follow as you type; amounts such as 1.5M, 2e30 or 50B+1.2T are fine. Select a "
                          "cell or an answer, and "
                          "\"Why?\" gives the reason. Enter sorts by a column, and Ctrl+C copies.");
    return {
        {"enemies", plan, Text::tr("Enemies"), buildPane<adventure::EnemiesPane, &Session::planning>,
         Text::tr("Type your sword, the armor that you found, your cheats and your hearts. The safe distance is "
                  "the last at which no "
                  "ordinary room costs a heart, if you wait in the doorway and strike first. Rooms with elites "
                  "cost more, but you can step back out of them.") +
             tables,
         PaneEntry::Undoes::AdventureFigures},
        {"cheats", plan, Text::tr("Cheats"), buildPane<adventure::CheatsPane, &Session::planning>,
         Text::tr("The plan says which cheats to buy now and what to save for, to get to the next unlock and back "
                  "alive. It stops for free gear and Golden Hearts on the way. Press \"Done\" after each stop, and "
                  "\"I died\" to start a new run. Prices has every level of every cheat.") +
             tables,
         PaneEntry::Undoes::AdventureFigures},
        {"neutral", plan, Text::tr("Neutral"), buildPane<neutral::NeutralPane, &Session::planning>,
         Text::tr("Type your levels, points, resources, income and sphere size once: every page of Neutral and "
                  "Prestige uses them. The Now page gives the purchases, prestiges and respecs that reach your "
                  "goal soonest, and counts down to each. Press the button on the first card after each step. \"I "
                  "prestiged or respecced\" records one that was not in the plan. Times leave out Expand, whose "
                  "formula is not in our sources.") +
             tables,
         PaneEntry::Undoes::NeutralFigures},
        {"prestige", plan, Text::tr("Prestige"), buildPane<neutral::PrestigePane, &Session::planning>,
         Text::tr("\"Roadmap\" is the plan from Neutral, laid out by prestige. It has a prestige or a respec only "
                  "where that brings your goal sooner. \"Splits\" has the growth and the cost of every way to "
                  "share your points between Production (×2) and Max level (+5%). \"What if\" tries other figures "
                  "without changing yours. To max out is to raise every tier to its level cap.") +
             tables,
         PaneEntry::Undoes::NeutralFigures},
        {"cards", plan, Text::tr("Cards"), buildPane<arcade::CardsPane, &Session::planning, &Session::sharedWallet>,
         Text::tr(
             "Click the tiers that you own, or drag across them. A card's name fills its row, a tier's letter its "
             "column, and \"All\" the category. With keys: the arrows and Space, Shift+Space for a row, Ctrl+Space "
             "for a column. A tier pays its skill points once all five cards of the category have it.")

        },
        {"arcade", play, Text::tr("Arcade"), buildArcadePane,
         Text::tr("Everyone gets the same room each day. Clear it for one star, lose no more hearts than par for "
                  "two, and take no more turns for three. "
                  "Three short lessons show how. Home also leads to the other games, and has the skills that "
                  "change their odds."),
         PaneEntry::Undoes::PageInputs},
        {"maze", play, Text::tr("Maze"),
         buildPane<adventure::MazePane, &Session::planning, &Session::playing, &Session::history>,
         Text::tr("Walk and fight in any room of a seeded world, and leave by its doors. Choose a room on the map "
                  "or by its coordinates, and watch it being built step by step. In the Editor, paint a room from "
                  "your real game, then play it or have the best way through it shown. More has your stats."),
         PaneEntry::Undoes::PageInputs},
        {"jumble", play, Text::tr("Jumble"), buildPane<jumble::JumblePane, &Session::planning, &Session::playing>,
         Text::tr("Stop the ring five times with Space or a click; each stop fills a column. The ringed icon "
                  "lands in the row that you aim for, which Train lets you practise. The odds are our own."),
         PaneEntry::Undoes::PageInputs},
        {"adventure", play, Text::tr("Adventure"), buildAdventurePane,
         Text::tr("Move with the arrows or the letter keys shown in the game. Walk into an enemy to strike it, and "
                  "into a chest to open it. Wait in doorways, where enemies come one at a time. The Keys button "
                  "lists all keys, including those to wait and to place a bomb. The run is saved as you go. Point "
                  "at a door to see how many hearts its room would cost."),
         PaneEntry::Undoes::PageInputs},
        {"wheel", play, Text::tr("Lucky Wheel"), buildPane<wheel::WheelPane, &Session::planning, &Session::playing>,
         Text::tr("Set a wager, then click the wheel or press Space. A higher wager makes the rare "
                  "rewards wider. The odds are our own.")},
        {"space", play, Text::tr("Perfect Space"), buildSpacePane,
         Text::tr("Hold out until the boss comes, then beat it. The keys are listed under the field. Spend each "
                  "level on an upgrade, and take the abilities as they come. "
                  "A win unlocks the next ship, weapon and pilot in the Hangar. Nearly all numbers are our own.")},
        {"wiki", wiki, Text::tr("Wiki"), buildWikiPane,
         Text::tr(
             "Paste, open or drop a page, a forum post, a Special:Export file or a table. Where a figure differs, "
             "Correct the page changes just that figure, and Adopt makes it your override. For a number that was "
             "not checked, Check as lets you name its rule or formula. Copy or save the page afterwards."),
         PaneEntry::Undoes::Rules},
        {"formula", wiki, Text::tr("Formula"), buildPane<FormulaPane, &Session::planning, &Session::rules>,
         Text::tr("Use + - * / ^, round, floor, ceil, min, max, mod, sqrt, ln, if, and any rule by its id; typing "
                  "offers them. round takes a half to the even number. In a formula the decimal mark is always a "
                  "point. Fit finds the formula behind values that you saw in the game, and can make it a rule.")},
        {"rules", wiki, Text::tr("Rules"), buildRulesPane,
         Text::tr("Every game figure, with its confidence: from the wiki, from the community, or assumed by us. "
                  "Edit one and press Apply, and every pane follows. Revert brings the built-in value back."),
         PaneEntry::Undoes::Rules},
        {"manor", extras, Text::tr("Manor"), buildPane<manor::ManorPane, &Session::planning, &Session::notices>,
         Text::tr("The Labor Cost needs only the Manor's level. Prices are not in our sources: type the ranks that "
                  "you own into the outlined cells, then the price that the game shows now and the one after a "
                  "purchase. The Delete key makes a figure unknown again."),
         PaneEntry::Undoes::ManorFigures, Text::tr("Plan your upgrades in the game Rogue Legacy 2")},
        {"cavern", extras, Text::tr("Cavern"), buildPane<cavern::CavernPane, &Session::planning, &Session::notices>,
         Text::tr("Ore density is single blocks in a thousand cells, and cluster falloff the percentage "
                  "by which a cluster thins with each cell. Drag, zoom, and click a tile to inspect it. "
                  "A room of your own is a text file of . # = H ^ $ w L, with ~ for dirt."),
         PaneEntry::Undoes::PaneInputs,
         Text::tr("Generate a cave with layers and ores, to see how such maps are made")},

    };
}

QStringList paneIds() {
    QStringList ids;
    for (const PaneEntry& entry : paneList()) {
        ids += entry.id;
    }
    return ids;
}

} // namespace tower
