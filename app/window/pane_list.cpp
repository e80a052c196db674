#include "app/window/pane_list.h"

#include "models/common/text.h"
#include "views/adventure/cheats_pane.h"
#include "views/adventure/enemies_pane.h"
#include "views/adventure/game/adventure_pane.h"
#include "views/adventure/maze/maze_pane.h"
#include "views/arcade/arcade_pane.h"
#include "views/arcade/cards_pane.h"
#include "views/cavern/cavern_pane.h"
#include "views/desk/formula_pane.h"
#include "views/desk/rules_pane.h"
#include "views/jumble/jumble_pane.h"
#include "views/manor/manor_pane.h"
#include "views/neutral/neutral_pane.h"
#include "views/neutral/prestige_pane.h"
#include "views/space/space_pane.h"
#include "views/wheel/wheel_pane.h"
#include "views/wiki/wiki_pane.h"

namespace tower {
namespace {

template <typename Kind>
Pane* buildPane(Session& session) {
    return new Kind(session);
}

} // namespace

std::vector<PaneEntry> paneList() {
    const QString plan = Text::tr("PLAN");
    const QString play = Text::tr("PLAY");
    const QString wiki = Text::tr("WIKI");
    const QString extras = Text::tr("EXTRAS");
    return {
        {"enemies", plan, Text::tr("Enemies"), buildPane<EnemiesPane>},
        {"cheats", plan, Text::tr("Cheats"), buildPane<CheatsPane>},
        {"neutral", plan, Text::tr("Neutral"), buildPane<NeutralPane>},
        {"prestige", plan, Text::tr("Prestige"), buildPane<PrestigePane>},
        {"cards", plan, Text::tr("Cards"), buildPane<CardsPane>},
        {"maze", play, Text::tr("Maze"), buildPane<MazePane>},
        {"adventure", play, Text::tr("Adventure"), buildPane<AdventurePane>},
        {"jumble", play, Text::tr("Jumble"), buildPane<JumblePane>},
        {"wheel", play, Text::tr("Lucky Wheel"), buildPane<WheelPane>},
        {"space", play, Text::tr("Perfect Space"), buildPane<SpacePane>},
        {"arcade", play, Text::tr("Arcade"), buildPane<ArcadePane>},
        {"wiki", wiki, Text::tr("Wiki"), buildPane<WikiPane>},
        {"formula", wiki, Text::tr("Formula"), buildPane<FormulaPane>},
        {"rules", wiki, Text::tr("Rules"), buildPane<RulesPane>},
        {"manor", extras, Text::tr("Manor"), buildPane<ManorPane>},
        {"cavern", extras, Text::tr("Cavern"), buildPane<CavernPane>},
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
