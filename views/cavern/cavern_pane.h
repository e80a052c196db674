#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class CavernPane : public Pane {
public:
    explicit CavernPane(Session& session);
};

} // namespace tower
