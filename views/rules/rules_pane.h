#pragma once

#include "models/profile/preferences.h"
#include "views/layout/pane.h"
#include "views/state/active_rules.h"
#include "views/state/notices.h"
#include "views/state/saved_pairings.h"

namespace tower {

/// These show a rule in the Formula pane: as a chart, or with its observations in Fit.
struct RuleLinks {
    std::function<void(const Rule&)> chart;
    std::function<void(const Rule&)> fit;
};

/// Lists every rule beside an editor for the selected one.
class RulesPane : public Pane {
public:
    RulesPane(ActiveRules& rules, const Observable<Look>& look, Notices& notices, wiki::SavedPairings& pairings,
              const RuleLinks& links);
};

} // namespace tower
