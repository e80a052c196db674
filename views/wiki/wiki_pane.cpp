#include "views/wiki/wiki_pane.h"

#include "models/common/text.h"
#include "views/wiki/wiki_desk.h"

namespace tower {

WikiPane::WikiPane(Session& session)
    : Pane(Text::tr("Wiki"), Text::tr("Check a page's figures. Where one differs, either side may be out of date."),
           {{"wiki", Text::tr("Wiki"), [&session] { return new WikiDesk(session); }}}) {}

} // namespace tower
