#pragma once

#include "models/adventure/game/game_state.h"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace tower::adventure {

/// Over the board: what killed the hero, how the run went, and what to do next.
class DeathPanel : public QFrame {
public:
    DeathPanel();

    /// The first is the one that Enter takes.
    void addOffer(const QString& text, const std::function<void()>& action);
    void present(const Game& game);

private:
    QLabel* m_title;
    QLabel* m_cause;
    QLabel* m_figures;
    QGridLayout* m_offers;
};

} // namespace tower::adventure
