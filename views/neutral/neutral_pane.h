#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class NeutralPane : public Pane {
public:
    explicit NeutralPane(Session& session);
};

} // namespace tower
