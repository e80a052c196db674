#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"
#include "views/state/playing.h"

namespace tower::arcade {

class CardsPane : public Pane {
public:
    CardsPane(const Planning& planning, const SharedWallet& sharedWallet);
};

} // namespace tower::arcade
