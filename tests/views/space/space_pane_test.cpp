#include "tests/support/window.h"
#include "views/adventure/game/game_controller.h"
#include "views/space/flight_view.h"

namespace tower::space {

using namespace std::chrono_literals;

class SpacePaneTest : public QObject {
    Q_OBJECT

    static FlightView* launch(const Driver& app) {
        app.press("Launch for 100 resources");
        return app.the<FlightView>();
    }

    static void hold(FlightView* view, Qt::Key key, std::chrono::milliseconds time) {
        QTest::keyPress(view, key);
        view->passTime(time);
        QTest::keyRelease(view, key);
    }

private slots:
    void keysFlyTheShipAtAnyFrameRate() {
        const Driver app("space");
        FlightView* view = launch(app);
        QCOMPARE(app.session.sharedWallet->resources, Number(4900));
        hold(view, Qt::Key_A, 500ms);
        QCOMPARE(qRound(view->flight().ship.x), 300);
        for (int frame = 0; frame < 100; ++frame) {
            hold(view, Qt::Key_D, 5ms);
        }
        QCOMPARE(qRound(view->flight().ship.x), 500);
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_Q, Qt::Key_W, Qt::Key_Shift}) {
            QTest::keyClick(view, key);
        }
        view->passTime(20ms);
        const Ship& ship = view->flight().ship;
        QVERIFY(ship.reload > 0);
        QVERIFY(ship.pilotPower.active > 0);
        QVERIFY(ship.shipPower.active > 0);
        QVERIFY(ship.dashing > 0);
    }

    void pausesForUpgradesAndWhenLeft() {
        Driver app("adventure");
        const auto* adventure = childOf<adventure::GameController>(*app.window);
        app.window->openPane(static_cast<int>(paneIds().indexOf("space")));
        FlightView* view = launch(app);
        app.shortcut(Qt::Key_D, {});
        app.shortcut(Qt::Key_S, {});
        QVERIFY(!view->isRunning());
        QCOMPARE(adventure->state().stats.turns, 0);
        VERIFY_CONTAINS(app.labels(), "No points to spend");
        app.shortcut(Qt::Key_S, {});
        QVERIFY(view->isRunning());
        app.the<QToolButton>("Keys")->setFocus();
        QVERIFY(!view->isRunning());
        app.press("Resume");
        QVERIFY(view->isRunning());
        app.shortcut(Qt::Key_1);
        QVERIFY(!view->isRunning());
    }

    void aRunIsUpgradedSettledSavedAndReplayed() {
        const QTemporaryDir folder;
        qint64 score = 0;
        {
            const Driver app("space", {}, folder.path());
            FlightView* view = launch(app);
            QTest::keyClick(view, Qt::Key_E);
            for (int turn = 0; view->flight().points == 0 && !view->flight().isOver(); ++turn) {
                hold(view, turn % 4 == 1 || turn % 4 == 2 ? Qt::Key_A : Qt::Key_D, 700ms);
            }
            app.shortcut(Qt::Key_S, {});
            app.shortcut(Qt::Key_2, {});
            QCOMPARE(view->flight().maxHealth(), 97.0);
            app.shortcut(Qt::Key_Escape, {});
            view->passTime(10min);
            VERIFY_CONTAINS(app.labels(), "Your ship is lost");
            score = view->flight().score;
            const Number tokens = app.session.sharedWallet->tokens;
            QCOMPARE(tokens, Number(view->flight().seconds() / 60 * 10));
            app.press("Watch the replay");
            QCOMPARE(view->flight().score, 0);
            view->passTime(10min);
            QCOMPARE(view->flight().score, score);
            QCOMPARE(app.session.sharedWallet->tokens, tokens);
        }
        const Driver again("space", "scores", folder.path());
        QCOMPARE(again.cell(0, "score").remove(',').toLongLong(), score);
        QCOMPARE(again.the<TableView>()->model()->rowCount(), 1);
    }

    void damagedProgressIsKeptAndTakesNothingElse() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("wallet.json"), json("{'format': 1, 'tokens': '7'}"));
        const QByteArray damaged = json("{'format': 1, 'scores': [{'score': 'many'}]}");
        writtenTo(folder.filePath("space.json"), damaged);
        const Driver app("space", {}, folder.path());
        VERIFY_CONTAINS(app.labels(), "scores: row 1: score");
        QCOMPARE(contentsOf(folder.filePath("space.unreadable.json")), damaged);
        QCOMPARE(app.session.sharedWallet->tokens, Number(7));
    }

    void theHangarChoosesWhatIsUnlocked() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("space.json"), json("{'format': 1, 'unlocked': {'reaper': 1}}"));
        const Driver app("space", "hangar", folder.path());
        VERIFY_CONTAINS(app.the<QAbstractButton>("Juggernaut")->accessibleDescription(),
                        "beat the boss with Dragonfly, or pay 5,000");
        app.press("Reaper");
        QCoreApplication::processEvents();
        app.choose("Play");
        VERIFY_CONTAINS(app.labels(), "Flak Cannon");
    }

    void theShipIsFlownWithTheMouse() {
        const Driver app("space");
        app.press("Short run");
        auto* view = app.the<FlightView>();
        QTest::mousePress(view, Qt::LeftButton, {}, {view->width() / 4, view->height() / 2});
        view->passTime(std::chrono::milliseconds(300));
        QVERIFY(view->flight().ship.x < fieldWidth / 2 - 30);
        QTest::mouseRelease(view, Qt::LeftButton, {}, {view->width() / 4, view->height() / 2});
        app.press("Pause");
        QVERIFY(!view->isRunning());
    }

    void bossPracticeIsFreeAndQuittingAsksFirst() {
        const Driver app("space");
        const arcade::Wallet before = app.session.sharedWallet.get();
        app.press("Boss practice");
        const FlightView* view = app.the<FlightView>();
        const qint64 seed = view->flight().seed;
        QVERIFY(view->flight().points > 10);
        app.press("Choose for me");
        QCOMPARE(view->flight().points, 0);
        app.shortcut(Qt::Key_S, {});
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { app.window->close(); });
        QVERIFY(app.window->isVisible());
        app.press("Give up");
        app.choose("Scores");
        QCOMPARE(app.cell(0, "mode"), "Boss practice");
        app.press("Play this seed again");
        app.press("Short run");
        QVERIFY(view->flight().seed == seed);
        QCOMPARE(view->flight().mode, Mode::Short);
        QVERIFY(app.session.sharedWallet.get() == before);
    }

    void everyUpgradeIsToldInFullInANarrowWindow() {
        const Driver app("space");
#ifdef Q_OS_WIN
        // Text has other sizes there, and tiles give up lines when they do not fit.
        app.window->resize(480, 900);
#else
        app.window->resize(480, 800);
#endif
        QCoreApplication::processEvents();
        app.press("Boss practice");
        QCoreApplication::processEvents();
        int tiles = 0;
        for (const QPushButton* tile : app.all<QPushButton>()) {
            if (tile->text().contains(u'\n')) {
                ++tiles;
                QVERIFY2(tile->toolTip().isEmpty(), qPrintable(tile->text()));
                QCOMPARE(tile->visibleRegion().boundingRect(), tile->rect());
            }
        }
        QVERIFY(tiles > 8);
    }
};

TOWER_SUITE(SpacePaneTest)

} // namespace tower::space

#include "space_pane_test.moc"
