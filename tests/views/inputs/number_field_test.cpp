#include "tests/support/window.h"
#include "views/style/skin.h"

class NumberFieldTest : public QObject {
    Q_OBJECT

private slots:
    void aBadFieldSaysWhyAndKeepsTheLastResult() {
        Driver user("enemies");
        const QString before = user.answers();
        user.type("Hearts", "lots");
        VERIFY_CONTAINS(user.labels(), "Hearts: \"lots\" is not a number");
        QCOMPARE(skinOf(user.the<QLineEdit>("Hearts")), Skin::Invalid);
        QCOMPARE(user.answers(), before);
        QTest::keyClick(user.the<QLineEdit>("Hearts"), Qt::Key_Escape);
        QCOMPARE(user.the<QLineEdit>("Hearts")->text(), "20");
        QVERIFY(!user.labels().contains("not a number"));
        user.type("Look at distance", "300");
        QCOMPARE(user.session.profiles.open().adventure.distance, 83);
        QVERIFY(!user.session.history.canUndo());
    }

    void theWindowReadsAmbiguousNumbersByItsLanguage() {
        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::English); });
        Driver user("cheats");
        user.type("Your tokens", "1.500");
        QCOMPARE(user.session.profiles.open().adventure.cheats.tokens, Number(1500));
        user.type("Your tokens", "1,500");
        VERIFY_CONTAINS(user.labels(), "Your tokens = 1,5");
    }
};

TOWER_SUITE(NumberFieldTest)
#include "number_field_test.moc"
