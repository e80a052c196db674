#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class JumblePane : public Pane {
public:
    explicit JumblePane(Session& session);
};

} // namespace tower
