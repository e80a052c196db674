#include "tests/support/window.h"
#include "views/adventure/game/board_view.h"
#include "views/adventure/maze/room_canvas.h"
#include "views/adventure/maze/world_map.h"

#include <QClipboard>
#include <QSlider>

namespace tower::adventure {

class MazePaneTest : public QObject {
    Q_OBJECT

    using Activity = GameController::Activity;

    static GameController& gameOf(const Driver& user) { return *childOf<GameController>(*user.window); }

    static void playRoom(const Driver& user, const QByteArray& room) {
        const QTemporaryDir folder;
        Driver::withFile(writtenTo(folder.filePath("room.txt"), room), [&] { user.press("Open a room file"); });
        user.press("Play this room");
    }

    template <typename View>
    static QPoint pixelOf(const View* view, int x, int y) {
        return view->geometryOfRoom().tileAt(Spot::at(x, y)).center().toPoint();
    }

private slots:
    void anyRoomIsShownExportedAndBuiltStepByStep() {
        Driver user("maze");
        auto* map = user.the<WorldMap>();
        for (int zoom = 0; zoom < 3; ++zoom) {
            QTest::keyClick(map, Qt::Key_Plus);
        }
        QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf({158.5, 103.5}).toPoint());
        QCOMPARE(user.the<QLineEdit>("Room x")->text() + ',' + user.the<QLineEdit>("Room y")->text(), "158,103");
        user.type("Seed", "8");
        user.type("Room x", "240");
        user.type("Room y", "127");
        QCOMPARE(user.exported("Room as text"), contentsOf(TOWER_TEST_DATA "/room-8-240-127-generator-2.txt"));
        const QByteArray plain = user.exported("Room as PNG");
        user.press("Dead ends");
        VERIFY_CONTAINS(user.labels(), "Yellow rings: where a chest can stand");
        QVERIFY(!QImage::fromData(plain).isNull());
        QVERIFY(user.exported("Room as PNG") != plain);
        QTest::keyClick(user.the<QSlider>(), Qt::Key_Home);
        QTest::keyClick(user.the<QSlider>(), Qt::Key_Right);
        VERIFY_CONTAINS(user.labels(), "The maze digs through");
        user.press("Roll a new seed");
        QCOMPARE(gameOf(user).state().world.seed, user.the<QLineEdit>("Seed")->text().toLongLong());
    }

    void aDoorExplainsItselfAndOpensTheNeighbour() {
        const Driver user("maze");
        auto* board = user.the<BoardView>();
        const GameState& state = gameOf(user).state();
        QCOMPARE(state.at.point(), QPoint(0, 9));
        QCOMPARE(state.hero.sword, 39);
        QTest::mouseMove(board, pixelOf(board, 18, 9));
        QTRY_VERIFY(board->notice().startsWith("To a new room at distance 61"));
        QTest::keyClicks(board, "a");
        QCOMPARE(state.place, QPoint(159, 100));
        QCOMPARE(state.stats.turns, 1);
        QCOMPARE(user.the<QLineEdit>("Room x")->text(), "159");
        while (state.stats.kills == 0) {
            QTest::keyClicks(board, "f");
            QTRY_COMPARE(gameOf(user).activity(), Activity::Idle);
        }
        while (state.stats.turns > 0) {
            user.shortcut(Qt::Key_Z);
        }
        QCOMPARE(user.the<QLineEdit>("Room x")->text(), "160");
    }

    void aRoomIsPaintedCopiedPlayedAndKept() {
        const QTemporaryDir folder;
        {
            const Driver user("maze", "editor", folder.path());
            QGuiApplication::clipboard()->setText("#####\n#####\n#####");
            user.press("Paste");
            user.press("Play this room");
            VERIFY_CONTAINS(user.labels(), "This room has no way in");
            auto* canvas = user.the<RoomCanvas>();
            QTest::mousePress(canvas, Qt::LeftButton, {}, pixelOf(canvas, 0, 1));
            QTest::mouseMove(canvas, pixelOf(canvas, 3, 1));
            QTest::mouseRelease(canvas, Qt::LeftButton);
            user.press("Elite");
            QTest::keyClick(canvas, Qt::Key_Space);
            user.press("Chest");
            QTest::mouseClick(canvas, Qt::LeftButton, {}, pixelOf(canvas, 1, 0));
            QTest::mouseClick(canvas, Qt::RightButton, {}, pixelOf(canvas, 4, 1));
            user.shortcut(Qt::Key_Z);
            user.press("Copy as text");
            QCOMPARE(QGuiApplication::clipboard()->text(), "#C###\n@..L#\n#####\n");
        }
        const Driver user("maze", "editor", folder.path());
        Driver::withFile(folder.filePath("mine.txt"), [&] { user.press("Save as a room file"); });
        QCOMPARE(contentsOf(folder.filePath("mine.txt")), "#C###\n@..L#\n#####\n");
        user.press("Play this room");
        QTest::keyClicks(user.the<BoardView>(), " ");
        QCOMPARE(gameOf(user).state().enemies.at(0).at.x(), 2);
        QVERIFY(gameOf(user).state().has(EnemyKind::Elite));
    }

    void aClickWalksUpToWhatBlocksAndSaysWhatItNeeds() {
        const Driver user("maze", "editor");
        playRoom(user, "@...RC\n");
        auto* board = user.the<BoardView>();
        QTest::mouseClick(board, Qt::LeftButton, {}, pixelOf(board, 5, 0));
        QTRY_COMPARE(board->notice(), "Only a bomb beside it breaks this rock.");
        QCOMPARE(gameOf(user).state().at.x(), 3);
        const int hearts = gameOf(user).state().hero.hearts;
        user.press("Go on");
        QTRY_COMPARE(gameOf(user).state().stats.chests, 1);
        QCOMPARE(gameOf(user).state().hero.hearts, hearts);
    }

    void theEditorShowsTheBestWay() {
        const Driver user("maze", "editor");
        playRoom(user, "@.C\n");
        user.press("Show me the best way");
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.labels(), "The best way costs 0 hearts and 2 turns.");
        QTRY_COMPARE(gameOf(user).state().stats.chests, 1);
    }

    void aClickWalksUntilAnEnemyIsCloseAndAHeldKeyRepeats() {
        Driver user("maze", "editor");
        playRoom(user, "@.............E\n");
        auto* board = user.the<BoardView>();
        QTest::mouseClick(board, Qt::LeftButton, {},
                          board->geometryOfRoom().tileAt(Spot::at(12, 0)).center().toPoint());
        QTRY_COMPARE(gameOf(user).activity(), Activity::Idle);
        QCOMPARE(gameOf(user).state().at.x(), 6);
        QTest::keyPress(board, Qt::Key_Left);
        QTRY_VERIFY(gameOf(user).state().at.x() <= 3);
        QTest::keyRelease(board, Qt::Key_Left);
        QCOMPARE(gameOf(user).activity(), Activity::Idle);
        QTRY_VERIFY(!board->isAnimating());
    }
};

TOWER_SUITE(MazePaneTest)

} // namespace tower::adventure

#include "maze_pane_test.moc"
