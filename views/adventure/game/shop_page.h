#pragma once

#include "views/state/playing.h"

#include <QWidget>

namespace tower::adventure {

/// Cheats for the tokens won in play, the skills that Adventure uses, and the loot table once it is bought.
QWidget* makeShopPage(const Playing& playing);

} // namespace tower::adventure
