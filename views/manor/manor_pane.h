#pragma once

#include "views/layout/pane.h"
#include "views/state/notices.h"
#include "views/state/planning.h"

namespace tower::manor {

class ManorPane : public Pane {
public:
    ManorPane(const Planning& planning, Notices& notices);
};

} // namespace tower::manor
