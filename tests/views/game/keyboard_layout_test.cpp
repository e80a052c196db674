#include "tests/support/window.h"
#include "views/adventure/game/board_panel.h"
#include "views/space/flight_view.h"

using namespace std::chrono_literals;

class KeyboardLayoutTest : public QObject {
    Q_OBJECT

    /// The places of a US keyboard's keys, as Windows numbers them.
    enum Place : quint32 { Two = 3, Q = 16, A = 30, H = 35, Comma = 51 };

    static void send(QWidget* to, QEvent::Type type, Place place, int key, Qt::KeyboardModifiers modifiers = {}) {
        const quint32 offset = QSysInfo::productType() == "windows" ? 0 : 8;
        QKeyEvent event(type, key, modifiers, place + offset, 0, 0);
        QCoreApplication::sendEvent(to, &event);
    }

    static void tap(QWidget* to, Place place, int key) {
        send(to, QEvent::KeyPress, place, key);
        send(to, QEvent::KeyRelease, place, key);
    }

    static size_t bombsAfter(const ReboundKeys& saved, Place place, int key) {
        Driver user("maze");
        user.session.keys.set(saved);
        tap(user.the<adventure::BoardView>(), place, key);
        return user.the<adventure::BoardPanel>()->controller().state().bombs.size();
    }

private slots:
    void defaultKeysGoByPosition() {
        QCOMPARE(bombsAfter({}, Q, u'\u0419'), size_t(1));
        QCOMPARE(bombsAfter({}, Q, Qt::Key_A), size_t(1));
        QCOMPARE(bombsAfter({}, A, Qt::Key_Q), size_t(0));
    }

    void savedLettersKeepWorking() {
        const ReboundKeys saved{{"adventure.bomb", {Qt::Key_Q, Qt::Key_H}}, {"adventure.left", {Qt::Key_A, 0}}};
        QCOMPARE(bombsAfter(saved, A, Qt::Key_Q), size_t(1));
        QCOMPARE(bombsAfter(saved, Q, Qt::Key_A), size_t(0));
        QCOMPARE(bombsAfter(saved, Q, u'\u0419'), size_t(1));
        QCOMPARE(bombsAfter(saved, H, Qt::Key_H), size_t(1));
    }

    void hintsShowTheUsersLetters() {
        const Driver user("maze");
        tap(user.the<adventure::BoardView>(), Q, u'\u0419');
        VERIFY_CONTAINS(user.labels(), QString(u'\u0419') + "</b> or a right click: bomb");
    }

    void aKeyIsLetGoAfterShiftAndDigitsNeedNone() {
        Driver user("space");
        user.session.keys.set({{"space.left", {Qt::Key_Comma, 0}}});
        user.press("Boss practice");
        auto* view = user.the<space::FlightView>();
        tap(QApplication::focusWidget(), Two, Qt::Key_Eacute);
        QCOMPARE(view->flight().ranks[space::Upgrade::MaxHealth], 1);
        user.shortcut(Qt::Key_Escape, {});
        send(view, QEvent::KeyPress, Comma, Qt::Key_Comma);
        view->passTime(100ms);
        QCOMPARE(view->flight().ship.heading, -1);
        send(view, QEvent::KeyRelease, Comma, Qt::Key_Less, Qt::ShiftModifier);
        view->passTime(100ms);
        QCOMPARE(view->flight().ship.heading, 0);
    }
};

TOWER_SUITE(KeyboardLayoutTest)
#include "keyboard_layout_test.moc"
