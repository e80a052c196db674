#pragma once

#include "views/layout/pane.h"
#include "views/state/planning.h"
#include "views/state/playing.h"

namespace tower::adventure {

class RunHistory;

/// The playable Adventure, with pages for the saved run, practice, the cheat shop and past runs.
class AdventurePane : public Pane {
public:
    AdventurePane(const Planning& planning, const Playing& playing, UndoHistory& history);

private:
    AdventurePane(const Planning& planning, const Playing& playing, UndoHistory& history,
                  const std::shared_ptr<RunHistory>& runs);

    QWidget* open(const QString& page);
    QWidget* buildRunPage(const Playing& playing, const std::shared_ptr<RunHistory>& runs);
    QWidget* buildHistoryPage(const Playing& playing, const std::shared_ptr<RunHistory>& runs);
};

} // namespace tower::adventure
