#include "views/game/game_layout.h"

#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"

namespace tower {

void layOutGame(QWidget* page, QWidget* game, QWidget* controls, QWidget* below) {
    auto* side = new QWidget;
    QBoxLayout* column = makeColumn(side, 8);
    column->addWidget(controls);
    if (below) {
        QFrame* panel = makePanel();
        makeColumn(panel, 0, {8, 2, 6, 8})->addWidget(below);
        column->addWidget(panel, 1);
    }
    makeColumn(page, 0)->addWidget(new SideBySide(game, side, {52, 22}));
}

} // namespace tower
