#include "models/profile/profile.h"
#include "tests/support/suite.h"

class ProfileTest : public QObject {
    Q_OBJECT

private slots:
    void oneEditIsTakenBackWithoutTheOthers() {
        const Profile before;
        Profile after;
        after.adventure.player.sword = 50;
        after.cards.owned.set("evil.boss", 1, true);
        Profile later = after;
        later.adventure.player.armor = 7;
        later.cards.owned.set("other", 0, true);
        Profile expected;
        expected.adventure.player.armor = 7;
        expected.cards.owned.set("other", 0, true);
        QVERIFY(withChange(later, after, before) == expected);
        QVERIFY(withChange(expected, before, after) == later);
    }
};

TOWER_SUITE(ProfileTest)
#include "profile_test.moc"
