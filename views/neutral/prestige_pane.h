#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class PrestigePane : public Pane {
public:
    explicit PrestigePane(Session& session);
};

} // namespace tower
