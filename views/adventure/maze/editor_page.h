#pragma once

#include "views/state/planning.h"
#include "views/state/playing.h"
#include "views/state/undo_history.h"

#include <QWidget>

namespace tower::adventure {

QWidget* makeEditorPage(const Planning& planning, const Playing& playing, UndoHistory& history);

} // namespace tower::adventure
