#include "views/adventure/game/turn_log.h"

#include "models/adventure/game/narration.h"
#include "models/common/text.h"
#include "views/style/theme.h"

#include <QScrollBar>

namespace tower::adventure {

TurnLog::TurnLog(const Playing& playing, const GameController& controller) : m_controller(controller) {
    constexpr int mostLines = 200;
    setAccessibleName(AdventureText::tr("Turn log"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::TabFocus);
    setMaximumBlockCount(mostLines);
    setMinimumHeight(36);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Ignored);
    setFont(scaledFont(0.9));
    connect(&controller, &GameController::played, this, &TurnLog::logEvents);
    connect(&controller, &GameController::failed, this,
            [this](const QString& cause) { log(cause, Theme::current().danger); });
    // The log's colours were chosen for the old theme, so a change of theme removes them.
    observe({&playing.look}, this, [this] { setPlainText(toPlainText()); });
}

void TurnLog::restart(const QString& opening) {
    clear();
    m_lastLine.clear();
    log(opening, Theme::current().text);
}

void TurnLog::log(const QString& text, const QColor& color) {
    m_repeats = std::exchange(m_lastLine, text) == text ? m_repeats + 1 : 1;
    if (m_repeats > 1) {
        QTextCursor cursor(document());
        cursor.movePosition(QTextCursor::End);
        cursor.movePosition(QTextCursor::StartOfBlock, QTextCursor::KeepAnchor);
        cursor.insertText(QString("%1 (%2×)").arg(text, QString::number(m_repeats)));
    } else {
        appendHtml("<span style='color:" + color.name() + "'>" + text.toHtmlEscaped() + "</span>");
    }
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

void TurnLog::logEvents(const Events& events) {
    const Theme& theme = Theme::current();
    for (const Event& event : events) {
        using enum Event::Kind;
        const bool harms = event.kind == Hurt || event.kind == Burnt || event.kind == Died ||
                           event.kind == ElitesSeen || event.kind == MimicWoke;
        if (const QString text = eventText(m_controller.game(), event); !text.isEmpty()) {
            QColor color = theme.muted;
            if (harms) {
                color = theme.danger;
            } else if (event.kind == Found) {
                color = theme.of(Confidence::Wiki);
            } else if (event.kind == Entered) {
                color = theme.text;
            }
            log(text, color);
        }
    }
}

} // namespace tower::adventure
