#pragma once

#include "views/adventure/game/game_controller.h"
#include "views/state/playing.h"

#include <QPlainTextEdit>

namespace tower::adventure {

/// What has happened in a game. A line that comes again at once is counted instead of repeated.
class TurnLog : public QPlainTextEdit {
public:
    TurnLog(const Playing& playing, const GameController& controller);

    /// Replaces the log with this message.
    void restart(const QString& opening);

private:
    void log(const QString& text, const QColor& color);
    void logEvents(const Events& events);

    const GameController& m_controller;
    QString m_lastLine;
    int m_repeats = 0;
};

} // namespace tower::adventure
