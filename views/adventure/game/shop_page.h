#pragma once

#include "views/common/session.h"

#include <QWidget>

namespace tower {

/// Cheats for the tokens won in play, the skills that Adventure uses, and the loot table once it is bought.
QWidget* makeShopPage(Session& session);

} // namespace tower
