#include "tests/support/window.h"

class WhyPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theReasonComesFirstAndTheAlgebraOnRequest() {
        const Driver user("enemies");
        VERIFY_CONTAINS(user.reason(), "An enemy's health rises steadily");
        QVERIFY(!user.reason().contains("round("));
        VERIFY_CONTAINS(user.why(), "round(83 × 0.38 + 1)");
        user.clickCell(84, "health");
        VERIFY_CONTAINS(user.reason(), "round(84 × 0.38 + 1)");
    }

    void theAlgebraHasTheShortFiguresOfTheTable() {
        const Driver user("cheats", "prices");
        user.choose("Armor");
        // The eleventh armor cheat costs 100 * 3.5^10 = 27,585,473.5.
        user.clickCell(10, "cost");
        VERIFY_CONTAINS(user.why(), "= 27.59M");
        QVERIFY(!user.why().contains("27585473"));
    }
};

TOWER_SUITE(WhyPanelTest)
#include "why_panel_test.moc"
