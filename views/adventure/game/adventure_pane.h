#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class AdventurePane : public Pane {
public:
    explicit AdventurePane(Session& session);
};

} // namespace tower
