#pragma once

#include "views/state/playing.h"

#include <QWidget>

namespace tower::adventure {

/// Makes the page that sells cheats for the tokens won in play. It also has the skills that Adventure uses, and the
/// loot table once that is bought.
QWidget* makeShopPage(const Playing& playing);

} // namespace tower::adventure
