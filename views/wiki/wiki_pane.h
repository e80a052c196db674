#pragma once

#include "models/profile/preferences.h"
#include "views/layout/pane.h"
#include "views/state/active_rules.h"
#include "views/state/data_folder.h"

namespace tower::wiki {

/// Shows these observations in Fit. The variable is empty where the page gives none.
using FitOpener = std::function<void(const QString& observed, const QString& variable)>;

class WikiPane : public Pane {
public:
    WikiPane(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder, const FitOpener& openFit);
};

} // namespace tower::wiki
