#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class WheelPane : public Pane {
public:
    explicit WheelPane(Session& session);
};

} // namespace tower
