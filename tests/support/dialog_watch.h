#pragma once

#include "tests/support/failure.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>
#include <QTimer>

namespace tower::testing {

using DialogHandler = std::function<void(QWidget&)>;

/// Gives each modal dialog that opens during its lifetime to the next of its handlers. A dialog that has no
/// handler, or whose handler fails, fails the test and is closed, since nobody else would ever answer it. Where
/// watches are nested, only the innermost acts.
class DialogWatch : public QObject {
public:
    explicit DialogWatch(QList<DialogHandler> handlers = {})
        : m_handlers(std::move(handlers)), m_outer(std::exchange(innermost(), this)) {
        qApp->installEventFilter(this);
        connect(&m_poll, &QTimer::timeout, this, &DialogWatch::handleOpenDialog);
    }

    ~DialogWatch() override { innermost() = m_outer; }

    qsizetype unusedHandlers() const { return m_handlers.size(); }

protected:
    /// Polling starts only when a dialog opens, so that tests can check that an idle window runs no timer.
    bool eventFilter(QObject* object, QEvent* event) override {
        if (event->type() == QEvent::Show && innermost() == this) {
            if (const auto* widget = qobject_cast<QWidget*>(object); widget && widget->isModal()) {
                m_poll.start(1);
            }
        }
        return false;
    }

private:
    static QPointer<DialogWatch>& innermost() {
        static QPointer<DialogWatch> watch;
        return watch;
    }

    void handleOpenDialog() {
        const QPointer<QWidget> dialog = QApplication::activeModalWidget();
        if (!dialog || innermost() != this) {
            m_poll.stop();
            return;
        }
        // An exception must not pass through Qt's event loop, which has called this function.
        const bool finished = failOnException([&] {
            if (m_handlers.isEmpty()) {
                abortTest("an unexpected dialog: " + dialog->windowTitle());
            }
            m_handlers.takeFirst()(*dialog);
        });
        if (auto* unanswered = qobject_cast<QDialog*>(dialog); unanswered && !finished) {
            unanswered->reject();
        }
    }

    QList<DialogHandler> m_handlers;
    QPointer<DialogWatch> m_outer;
    QTimer m_poll;
};

} // namespace tower::testing
