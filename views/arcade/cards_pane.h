#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class CardsPane : public Pane {
public:
    explicit CardsPane(Session& session);
};

} // namespace tower
