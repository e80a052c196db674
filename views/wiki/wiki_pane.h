#pragma once

#include "models/fit/observation_table.h"
#include "models/profile/preferences.h"
#include "views/layout/pane.h"
#include "views/state/active_rules.h"
#include "views/state/data_folder.h"
#include "views/state/saved_pairings.h"

namespace tower::wiki {

class WikiPane : public Pane {
    Q_OBJECT

public:
    WikiPane(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder, SavedPairings& pairings);

signals:
    /// The user wants a formula for these observations. The variable is empty where the page names none.
    void fitWanted(const tower::fit::ObservedTable& observed, const QString& variable);
};

} // namespace tower::wiki
