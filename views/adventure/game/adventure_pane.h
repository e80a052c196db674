#pragma once

#include "views/layout/pane.h"
#include "views/state/playing.h"

namespace tower::adventure {

class RunHistory;
struct Game;

/// The playable Adventure, with pages for the saved run, the cheat shop and past runs.
class AdventurePane : public Pane {
public:
    /// `practise` opens the room in which the hero fell, to try it again.
    AdventurePane(const Playing& playing, std::function<void(const Game&)> practise);

private:
    AdventurePane(const Playing& playing, std::function<void(const Game&)> practise,
                  const std::shared_ptr<RunHistory>& runs);

    QWidget* open(const QString& page);
    QWidget* buildRunPage(const Playing& playing, const std::shared_ptr<RunHistory>& runs);
    QWidget* buildHistoryPage(const Playing& playing, const std::shared_ptr<RunHistory>& runs);

    std::function<void(const Game&)> m_practise;
};

} // namespace tower::adventure
