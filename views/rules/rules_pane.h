#pragma once

#include "models/profile/preferences.h"
#include "views/layout/pane.h"
#include "views/state/active_rules.h"
#include "views/state/notices.h"

namespace tower {

/// Lists every rule beside an editor for the selected one. `chart` is called to show a rule in the Formula pane.
class RulesPane : public Pane {
public:
    RulesPane(ActiveRules& rules, const Observable<Look>& look, Notices& notices,
              const std::function<void(const Rule&)>& chart);
};

} // namespace tower
