#include "tests/support/window.h"
#include "views/inputs/number_field.h"

#include <QComboBox>
#include <QSlider>

class WheelGuardTest : public QObject {
    Q_OBJECT

    static void turnWheelOver(const QWidget& widget, int notches) {
        const QPoint place = widget.mapTo(widget.window(), widget.rect().center());
        QWheelEvent turn(place, widget.window()->mapToGlobal(place), {}, {0, 120 * notches}, {}, {},
                         Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(widget.window()->windowHandle(), &turn);
    }

private slots:
    void noFieldWithoutTheFocusFollowsTheWheel() {
        int tried = 0;
        for (const auto& [pane, page] : {std::pair("cheats", "plan"), {"neutral", "now"}, {"maze", "walk"}}) {
            Driver user(pane, page);
            const Profile before = user.session.profiles.open();
            for (QWidget* widget : user.all<QWidget>()) {
                const bool isField = dynamic_cast<QComboBox*>(widget) || dynamic_cast<QTabBar*>(widget) ||
                                     dynamic_cast<QSlider*>(widget) || dynamic_cast<NumberField*>(widget);
                if (!isField || widget->hasFocus()) {
                    continue;
                }
                const QVariantList state{widget->property("currentIndex"), widget->property("value")};
                for (const int notches : {1, -1}) {
                    turnWheelOver(*widget, notches);
                    QCOMPARE(QVariantList({widget->property("currentIndex"), widget->property("value")}), state);
                    QVERIFY(user.session.profiles.open() == before);
                }
                ++tried;
            }
        }
        QVERIFY(tried > 10);
    }

    void aFieldWithTheFocusDoes() {
        const Driver user("neutral", "now");
        auto* goal = user.the<QComboBox>();
        goal->setFocus();
        turnWheelOver(*goal, -1);
        QCOMPARE(goal->currentIndex(), 1);
    }
};

TOWER_SUITE(WheelGuardTest)
#include "wheel_guard_test.moc"
