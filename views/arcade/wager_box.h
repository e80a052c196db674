#pragma once

#include "models/arcade/wager_session.h"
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

/// The wager, the button that stakes it, free resources, and a line for what happened.
class WagerBox : public QFrame {
    Q_OBJECT

public:
    WagerBox(const Planning& planning, const Playing& playing, const QString& action);

    /// These do what WagerSession's do, with the wager in the field and the shared wallet.
    void stake();
    std::vector<Prize> settle(const WagerSession::DrawPrizes& draw);
    void refund();
    bool isStaked() const { return m_session.isStaked(); }

    /// While a game runs, its terms cannot change.
    void setBusy(bool busy, const QString& action);
    void say(const QString& headline, const QString& detail = {});
    /// Unlike what `say` shows, this goes as soon as the wager or the wallet changes.
    void complain(const QString& headline, const QString& cause);
    void showExpected(const ExpectedReturn& expected, const QString& condition = {});
    InputBar& inputs() { return *m_inputs; }
    /// Returns a widget with the game, and under it the session's result and what a wager returns on average.
    QWidget* withFiguresUnder(QWidget* game);

signals:
    void actionPressed();

private:
    void playFromWagerField();
    void showMessage(const QString& headline, const QString& detail);

    const Planning& m_planning;
    const Playing& m_playing;
    InputBar* m_inputs;
    QPushButton* m_action;
    QLabel* m_headline;
    QLabel* m_detail;
    QLabel* m_expected;
    QLabel* m_sessionLine;
    std::pair<QString, QString> m_said;
    WagerSession m_session;
    QTimer m_afterSpace;
    qsizetype m_typedLength = 0;
};

} // namespace tower::arcade
