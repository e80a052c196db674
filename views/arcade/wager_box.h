#pragma once

#include "models/arcade/wagers.h"
#include "views/state/planning.h"
#include "views/state/playing.h"

#include <QFrame>
#include <QTimer>

class QLabel;
class QPushButton;

namespace tower {
class InputBar;
} // namespace tower

namespace tower::arcade {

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
    /// It stands only until the wager or the wallet changes.
    void complain(const QString& headline, const QString& cause);
    void showExpected(const ExpectedReturn& expected, const QString& condition = {});
    /// Adds a finished game to the session's result.
    void count(qint64 wager, const std::vector<Prize>& prizes);
    InputBar& inputs() { return *m_inputs; }
    /// The game, over what a wager returns and how the session has gone.
    QWidget* withFiguresUnder(QWidget* game);

signals:
    void actionPressed();

private:
    void playFromWagerField();
    void showMessage(const QString& headline, const QString& detail);

    const Planning& m_planning;
    const Playing& m_playing;
    InputBar* m_inputs;
    QWidget* m_skills;
    QPushButton* m_action;
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_expected;
    QLabel* m_sessionLine;
    std::pair<QString, QString> m_said;
    SessionResult m_session;
    QTimer m_afterSpace;
    qsizetype m_typedLength = 0;
};

} // namespace tower::arcade
