#pragma once

#include "models/adventure/game/room.h"
#include "views/state/planning.h"
#include "views/state/playing.h"
#include "views/state/undo_history.h"

#include <QWidget>

namespace tower::adventure {

/// Makes the page that shows a generated room. Its "Edit a copy" button calls `edit` with the room.
QWidget* makeWalkPage(const Planning& planning, const Playing& playing, UndoHistory& history,
                      std::function<void(const Room&, int distance)> edit);
QWidget* makeEditorPage(const Planning& planning, const Playing& playing, UndoHistory& history);

} // namespace tower::adventure
