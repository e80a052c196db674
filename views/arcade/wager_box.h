#pragma once

#include "views/state/planning.h"
#include "views/state/playing.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tower {

class InputBar;

/// The wager, the button that stakes it, free resources, the game's skills, and a line for what happened.
class WagerBox : public QFrame {
    Q_OBJECT

public:
    WagerBox(const Planning& planning, const Playing& playing, const QString& action,
             const std::vector<Skill>& skills);

    /// Takes the wager from the wallet. Throws InputError, and takes nothing, if it cannot be had.
    qint64 stake();
    /// While a game runs, its terms cannot change.
    void setBusy(bool busy, const QString& action);
    void say(const QString& headline, const QString& detail = {});
    void addTool(QWidget* tool);

signals:
    void actionPressed();

private:
    const Planning& m_planning;
    const Playing& m_playing;
    InputBar* m_inputs;
    QWidget* m_skills;
    QPushButton* m_action;
    QLabel* m_headline;
    QLabel* m_detail;
};

} // namespace tower
