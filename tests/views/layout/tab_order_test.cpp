#include "tests/support/window.h"

class TabOrderTest : public QObject {
    Q_OBJECT

private slots:
    void tabReachesTheInputsAnswersChartAndTableInOrder() {
        Driver user("enemies");
        user.the<QLineEdit>("Sword")->setFocus();
        QStringList visited;
        for (int step = 0; step < 23; ++step) {
            user.shortcut(Qt::Key_Tab, {});
            visited += user.window->focusWidget()->accessibleName().section(' ', 0, 0);
        }
        QCOMPARE(visited.join(' '), "Armor Armor Heart Hearts Golden Items Your I Look More Hide With At What I To "
                                    "Tables Copy Export Table Chart Enemies Why?");
    }
};

TOWER_SUITE(TabOrderTest)
#include "tab_order_test.moc"
