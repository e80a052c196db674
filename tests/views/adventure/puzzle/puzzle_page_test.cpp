#include "tests/support/adventure_window.h"
#include "views/adventure/puzzle/puzzle_page.h"

#include <QClipboard>

namespace tower::adventure {

class PuzzlePageTest : public QObject {
    Q_OBJECT

    static void play(const Driver& user, QString moves) {
        QTest::keyClicks(user.the<BoardView>(), moves.replace('.', ' '));
    }

private slots:
    void todaysRoomIsClearedSharedAndRemembered() {
        const QTemporaryDir folder;
        {
            const Driver user("arcade", {}, folder.path());
            user.press("Play today's room");
            BackgroundJob::finishAll();
            play(user, "..uu" + movesText(makePuzzle(PuzzleId::ofDay(QDate::currentDate())).par.moves));
            VERIFY_CONTAINS(user.labels(), "Perfect!");
            user.press("Copy for chat");
            VERIFY_CONTAINS(QGuiApplication::clipboard()->text(), "★★★");
            QVERIFY(!QGuiApplication::clipboard()->text().contains("with help"));
        }
        const Driver user("arcade", {}, folder.path());
        VERIFY_CONTAINS(user.labels(), "Cleared: ★★★\nYour streak is 1 day.");
        VERIFY_CONTAINS(user.labels(), "without help\nEarned");
    }

    void aLessonIsPlayedByMouseAndAHintIsNoted() {
        const Driver user("arcade");
        user.press("Learn how");
        user.press("The room after");
        BackgroundJob::finishAll();
        user.press("Hint");
        VERIFY_CONTAINS(user.labels(), "You, with help:");
        auto* board = user.the<BoardView>();
        const auto click = [&](int x, Qt::MouseButton button) {
            QTest::mouseClick(board, button, {}, board->geometryOfRoom().tileAt(Spot::at(x, 1)).center().toPoint());
        };
        for (const int x : {1, 2, 3}) {
            click(x, Qt::LeftButton);
        }
        click(3, Qt::RightButton);
        click(2, Qt::LeftButton);
        click(1, Qt::LeftButton);
        while (!gameOf(user).state().enemies.empty()) {
            user.press("Fight");
            QTRY_COMPARE(gameOf(user).activity(), GameController::Activity::Idle);
        }
        VERIFY_CONTAINS(user.labels(), "2 hearts lost");
        user.press("Watch the best way");
        QCOMPARE(gameOf(user).activity(), GameController::Activity::Watching);
        QTRY_VERIFY(gameOf(user).state().stats.turns > 1);
    }
};

TOWER_SUITE(PuzzlePageTest)

} // namespace tower::adventure

#include "puzzle_page_test.moc"
