#pragma once

#include "views/common/pane.h"
#include "views/common/session.h"

namespace tower {

class ManorPane : public Pane {
public:
    explicit ManorPane(Session& session);
};

} // namespace tower
