#include "app/window/saved_state.h"
#include "tests/support/window.h"
#include "views/style/skin.h"

#include <QAbstractItemModelTester>
#include <QTemporaryDir>

class PanesTest : public QObject {
    Q_OBJECT

private slots:
    void enemiesFollowTheKeys() {
        Driver user("enemies");
        const QAbstractItemModelTester tester(user.the<TableView>()->model());
        VERIFY_CONTAINS(user.answers(), "At distance 83: 11 enemies (Health 33, armor 7, attack 33");
        user.type("Sword", "17");
        user.type("Armor", "15");
        VERIFY_CONTAINS(user.answers(), "Safe up to distance 38");
        VERIFY_CONTAINS(user.answers(), "a single ordinary room up to distance 43");
        QTest::keyClick(user.the<QLineEdit>("Armor"), Qt::Key_Up);
        QCOMPARE(user.session.profiles.open().adventure.player.armor, 16);
        user.type("Look at distance", "25");
        QCOMPARE(user.the<TableView>()->currentTableRow(), 25);
        for (const char* part : {"round(d*0.38+1)", "25", "round(10.5)", "[wiki]", "Arcade (2023-08-12)"}) {
            VERIFY_CONTAINS(user.why(), part);
        }
        user.clickCell(86, "elite_room_damage");
        VERIFY_CONTAINS(user.why(), "[community]");
        QTest::mouseClick(user.all<AnswerCard>().first(), Qt::LeftButton);
        VERIFY_CONTAINS(user.why(), "is the first to fail");
    }

    void theHeadlineWarnsOfElitesAndOffersWhatCanBeBought() {
        const Driver user("enemies");
        user.choose("Yes");
        // At 93 the elite has health 65 and attack 56, and a sword of 43 needs two hits.
        VERIFY_CONTAINS(user.answers(), "Safe up to distance 93, but elites kill you (Elites appear from distance "
                                        "80. At distance 93, a room with "
                                        "them would kill you: it costs 26 hearts.");
        user.type("Sword", "17");
        user.type("Armor", "15");
        user.type("Armor cheats", "0");
        user.choose("No");
        VERIFY_CONTAINS(user.answers(), "100 tokens (Buy 1 armor cheat. You are then safe up to distance 41.)");
        VERIFY_CONTAINS(user.answers(), "At distance 40 (Sword up to 39, Armor up to 30, First Golden Heart.)");
        QVERIFY(user.the<Chart>()->plot().series[0].points.size() < 40);
    }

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

    void typingInOneFieldIsOneUndoStep() {
        Driver user("enemies");
        user.type("Sword", "43");
        user.type("Hearts", "50");
        user.shortcut(Qt::Key_Z);
        QVERIFY(user.session.profiles.open().adventure.player == (adventure::Player{43, 30, 20}));
        user.shortcut(Qt::Key_Z);
        QCOMPARE(user.the<QLineEdit>("Sword")->text(), "39");
        VERIFY_CONTAINS(user.answers(), "Safe up to distance 82");
        user.shortcut(Qt::Key_Y);

        VERIFY_CONTAINS(user.answers(), "Safe up to distance 93");
    }

    void cheatsPriceTheLevelsBetweenOwnedAndWanted() {
        Driver user("cheats");
        user.type("Levels owned", "0");
        // 5 * (1.2^10 - 1) / 0.2
        VERIFY_CONTAINS(user.answers(), "10 more hearts: 129.8 tokens");
        user.choose("Armor");
        user.type("Levels owned", "1");
        user.type("Up to level", "3");
        QCOMPARE(user.the<QLineEdit>("Buy")->text(), "2");
        VERIFY_CONTAINS(user.answers(), "2 more armor: 1,575 tokens");
        user.type("Your tokens", "1,575");
        VERIFY_CONTAINS(user.labels(), "Your tokens = 1575");
        VERIFY_CONTAINS(user.answers(), "2 levels (Up to level 3, with 0 tokens left over");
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

    void aLevelAboveItsCapWaitsForTheCapToRise() {
        Driver user("neutral", "rates");
        user.type("Essencer", "63000");
        VERIFY_CONTAINS(user.labels(), "above the maximum of 60000");
        user.type("Max level points", "1");
        QCOMPARE(user.cell(0, "level"), "63,000");
        QCOMPARE(user.cell(0, "next_cost"), "at cap");
        user.type("Max level points", "0");
        VERIFY_CONTAINS(user.labels(), "Essencer level 63000 is above its cap");
        QCOMPARE(user.session.profiles.open().neutral.state.points.maxLevel, 1);
    }

    void prestigeShowsThePriceBesideTheGain() {
        Driver user("enemies");
        user.shortcut(Qt::Key_4);
        user.choose("What if");
        VERIFY_CONTAINS(user.answers(),
                        "Best split of 30 points, with every tier maxed out: 0 in Production, 30 in Max level");
        user.type("What-if points", "20");
        VERIFY_CONTAINS(user.answers(), "20 in Production, 0 in Max level");
        VERIFY_CONTAINS(user.answers(), "From 21 points (With 0 in Production, 21 in Max level you get 1.26 times "
                                        "the growth, but maxing out costs 21.6 times as much");
        user.type("What-if points", "200");

        VERIFY_CONTAINS(user.cell(200, "rate"), "e62477");
    }

    void overridesReachAnOpenPaneAndShowABanner() {
        Driver user("enemies");
        user.session.rules.open(overriding("'adventure.enemy.count': {'value': '7', 'note': '<b>mine</b>'}"));
        QCOMPARE(user.cell(83, "count"), "7");
        VERIFY_CONTAINS(user.labels(), "overrides 1 rule: adventure.enemy.count");
        user.clickCell(83, "count");
        VERIFY_CONTAINS(user.why(), "<b>mine</b>");
        user.press("Use the built-in rules");
        QCOMPARE(user.cell(83, "count"), "11");
    }

    void inputsAreSavedAsTheyChange() {
        const QTemporaryDir folder;
        {
            Driver user("enemies", {}, folder.path());
            user.type("Sword", "77");
            QTRY_VERIFY(contentsOf(folder.filePath("profile.json")).contains("\"sword\": 77"));
            user.type("Armor", "5");
        }
        Session next(folder.path());
        const SavedState saved(next);
        QVERIFY(next.notices.all().isEmpty());
        QVERIFY(next.profiles.open().adventure.player == (adventure::Player{77, 5, 20}));
    }

    void tabReachesTheInputsAnswersChartAndTableInOrder() {
        Driver user("enemies");
        user.the<QLineEdit>("Sword")->setFocus();
        QStringList visited;
        for (int step = 0; step < 18; ++step) {
            user.shortcut(Qt::Key_Tab, {});
            visited += user.window->focusWidget()->accessibleName().section(' ', 0, 0);
        }
        QCOMPARE(visited.join(' '), "Armor Hearts Impaler Heart Armor Look Chart Fighting At What To Tables Copy "
                                    "Export Table Chart Enemies Why?");
    }
};

TOWER_SUITE(PanesTest)
#include "panes_test.moc"
