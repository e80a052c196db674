#pragma once

#include "views/layout/pane.h"
#include "views/state/notices.h"
#include "views/state/planning.h"

namespace tower::cavern {

class CavernPane : public Pane {
public:
    CavernPane(const Planning& planning, Notices& notices);
};

} // namespace tower::cavern
