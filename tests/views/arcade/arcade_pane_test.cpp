#include "tests/support/window.h"

namespace tower::arcade {

class ArcadePaneTest : public QObject {
    Q_OBJECT

private slots:
    void theArcadeShowsTheBuilding() {
        Driver user("arcade");
        VERIFY_CONTAINS(user.answers(), "conversion rate: 25K");
        user.choose("Exotic skills");
        QCOMPARE(user.cell(2, "name") + user.cell(2, "price"), "Charged Tokens50");
        user.choose("Tiers of the building");
        QCOMPARE(user.cell(3, "name"), "Perfect Space");
    }
};

TOWER_SUITE(ArcadePaneTest)

} // namespace tower::arcade

#include "arcade_pane_test.moc"
