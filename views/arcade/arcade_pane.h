#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class ArcadePane : public Pane {
public:
    explicit ArcadePane(Session& session);
};

} // namespace tower
