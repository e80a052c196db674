#pragma once

#include "models/adventure/game/game_state.h"

#include <QFrame>

class QGridLayout;
class QLabel;

namespace tower::adventure {

/// The panel over the board after a death. It says what killed the hero and how the run went, and offers what to do
/// next.
class DeathPanel : public QFrame {
public:
    DeathPanel();

    /// Adds a button. The first one is styled as the primary button.
    void addButton(const QString& text, const std::function<void()>& action);
    void present(const Game& game);

private:
    QLabel* m_title;
    QLabel* m_cause;
    QLabel* m_figures;
    QGridLayout* m_buttons;
};

} // namespace tower::adventure
