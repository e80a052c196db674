#include "views/wiki/wiki_pane.h"

#include "models/common/text.h"
#include "views/wiki/wiki_checker.h"

namespace tower::wiki {

WikiPane::WikiPane(ActiveRules& rules, const Observable<Look>& look, DataFolder& folder, SavedPairings& pairings)
    : Pane(WikiPaneText::tr("Wiki"),
           WikiPaneText::tr("Check a page's figures. Where one differs, either side may be out of date."),
           {{"wiki", WikiPaneText::tr("Wiki"), [this, &rules, &look, &folder, &pairings] {
                 auto* checker = new WikiChecker(rules, look, folder, pairings);
                 connect(checker, &WikiChecker::fitWanted, this, &WikiPane::fitWanted);
                 return checker;
             }}}) {}

} // namespace tower::wiki
