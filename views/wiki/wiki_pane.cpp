#include "views/wiki/wiki_pane.h"

#include "models/common/text.h"
#include "views/wiki/wiki_checker.h"

namespace tower::wiki {

WikiPane::WikiPane(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder, const FitOpener& openFit)
    : Pane(Text::tr("Wiki"), Text::tr("Check a page's figures. Where one differs, either side may be out of date."),
           {{"wiki", Text::tr("Wiki"),
             [&rules, &look, &folder, openFit] { return new WikiChecker(rules, look, folder, openFit); }}}) {}

} // namespace tower::wiki
