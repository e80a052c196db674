#include "views/adventure/maze/maze_pane.h"

#include "models/adventure/game/room_text.h"
#include "models/common/text.h"
#include "views/adventure/maze/editor_page.h"
#include "views/adventure/maze/walk_page.h"
#include "views/dialogs/message_boxes.h"

namespace tower::adventure {

MazePane::MazePane(const Planning& planning, const Playing& playing, UndoHistory& history)
    : Pane(AdventureText::tr("Maze"), AdventureText::tr("Practise in any room, or draw your own."),
           {{"room", AdventureText::tr("Room"),
             [this, &planning, &playing, &history] { return buildWalkPage(planning, playing, history); }},
            {"editor", AdventureText::tr("Editor"),
             [&planning, &playing, &history] { return makeEditorPage(planning, playing, history); }}},
           makeInfoMark(
               AdventureText::tr("The rooms are built by the wiki's method. The seeds are ours, so these are not "
                                 "the rooms of your real game. Nothing that you win here is kept."))) {}

void MazePane::practise(const Game& game) {
    if (auto* page = dynamic_cast<WalkPage*>(openPage(0))) {
        page->adopt(game,
                    AdventureText::tr("The room in which you fell, with the hearts that you came in with. Ask for "
                                      "a hint, or change a stat under More to see what it would take."));
    }
}

QWidget* MazePane::buildWalkPage(const Planning& planning, const Playing& playing, UndoHistory& history) {
    auto* page = new WalkPage(planning, playing, history);
    connect(page, &WalkPage::editWanted, this,
            [this, &planning](const Room& room, int distance) { edit(planning, room, distance); });
    return page;
}

void MazePane::edit(const Planning& planning, const Room& room, int distance) {
    openPage(static_cast<int>(pageIds().indexOf("editor")));
    Profile profile = planning.profile();
    profile.maze.drawing = roomText(room);
    profile.maze.drawingDistance = distance;
    planning.profiles.edit(AdventureText::tr("Drawing"), profile);
}

} // namespace tower::adventure
