#pragma once

#include "models/profile/preferences.h"
#include "views/common/pane.h"
#include "views/state/active_rules.h"
#include "views/state/data_folder.h"

namespace tower {

class WikiPane : public Pane {
public:
    WikiPane(ActiveRules& rules, const Watched<Look>& look, DataFolder& folder);
};

} // namespace tower
