#include "tests/support/calc.h"

#include <QTemporaryDir>

class GameCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString play(const QByteArray& room, const QString& rest) const {
        return "play --room-file \"" + writtenTo(m_folder.filePath("room.txt"), room) +
               "\" --distance 25 --sword 6 --armor 7 --hearts 50 " + rest;
    }

private slots:
    void theDailyRoomIsSolvedAndPlayedAtPar() {
        const QTemporaryDir folder;
        const Printed puzzle = calcJson("puzzle --date 2026-12-30");
        QByteArray room;
        for (const QJsonObject& row : puzzle.rows) {
            room += row["tiles"].toString().toUtf8() + '\n';
        }
        const QString flags = " --room-file \"" + writtenTo(folder.filePath("room.txt"), room) + '"' +
                              flagsFrom(puzzle.summary, {"distance", "sword", "armor", "hearts", "keys", "bombs"});
        const QJsonObject solved = calcJson("solve" + flags).summary;
        QCOMPARE(solved["proven"], true);
        QCOMPARE(solved["damage"], puzzle.summary["par_damage"]);
        QCOMPARE(solved["turns"], puzzle.summary["par_turns"]);
        const QJsonObject played = calcJson("play" + flags + " --moves " + solved["moves"].toString()).summary;
        QCOMPARE(played["hearts"].toInt(), puzzle.summary["hearts"].toInt() - solved["damage"].toInt());
        VERIFY_CONTAINS(calc("puzzle --date 2026-02-30").error, "is not a date");
    }

    void maze() {
        QCOMPARE(calc("maze --seed 1 --room 130,127 --generator 1").output,
                 QString(contentsOf(TOWER_TEST_DATA "/room-1-130-127.txt")));
        const Printed corner = calcJson("maze --seed 1 --room 255,255");
        QCOMPARE(corner.summary["distance"], 256);
        QCOMPARE(corner.rows.at(0)["tiles"], "#########.#########");
        VERIFY_CONTAINS(calc("maze --seed 1 --room 256,0").error, "--room: \"256\" is above");
    }

    void playsADrawnRoom() {
        const Printed printed =
            calcJson(play("\xEF\xBB\xBF######\r\n#@G.E#\r\n######\r\n", "--keys 2 --bombs 1 --eod --moves d.dqa"));
        QCOMPARE(printed.rows, (QList{QJsonObject{{"x", 2}, {"y", 1}, {"health", 6}}}));
        for (const auto& [key, value] :
             {std::pair("hearts", 44), {"keys", 1}, {"bombs", 0}, {"x", 1}, {"y", 1}, {"turns", 4}}) {
            QCOMPARE(printed.summary[key], value);
        }
        VERIFY_CONTAINS(calc(play("#.#", "--moves w")).error, "room.txt: No line has a player");
        VERIFY_CONTAINS(calc(play("@\n?", "--moves w")).error, "room.txt: line 2: column 1");
        VERIFY_CONTAINS(calc(play("@", "--moves wz")).error, "--moves: line 1: column 2");
    }

    void survive() {
        const QString command = "survive --distance 83 --sword 39 --armor 30 --rooms 20 --seed 1 --hearts ";
        QCOMPARE(calcJson(command + "34").summary,
                 (QJsonObject{{"cleared", 20}, {"died", 0}, {"mean_damage", "33"}, {"elites", "avoid"}}));
        QCOMPARE(calcJson(command + "33").summary,
                 (QJsonObject{{"cleared", 0}, {"died", 20}, {"mean_damage", QJsonValue()}, {"elites", "avoid"}}));
        VERIFY_CONTAINS(calc(command + "34").output, "step back out of any room with elites");
        QCOMPARE(calcJson(command + "34 --elites fight").summary["died"], 20);
        VERIFY_CONTAINS(calc(command + "34 --elites fight").output, "elites in every room");
    }

    void replayAndAutoplay() {
        QCOMPARE(calcJson("replay --seed 1 --moves ...").summary["turns"], 3);
        QCOMPARE(calcJson("autoplay --seed 1 --turns 500").summary["turns"], 500);
    }

    void theFirstGeneratorIsChosenByAFlag() {
        const QString room = "maze --seed 8 --room 240,127";
        QCOMPARE(calc(room).output, QString(contentsOf(TOWER_TEST_DATA "/room-8-240-127-generator-2.txt")));
        QCOMPARE(calc(room + " --generator 2").output, calc(room).output);
        const QString first = calc(room + " --generator 1").output;
        QVERIFY(first.contains('E'));
        QVERIFY(!first.contains('L'));
        QVERIFY(!first.contains('M'));
        VERIFY_CONTAINS(calc(room + " --generator 3").error, "--generator");
        VERIFY_CONTAINS(calc("replay --run x.json --generator 2").error, "its own generator");
        const QString bot = "autoplay --seed 1 --turns 3000";
        QVERIFY(calcJson(bot + " --generator 1").summary != calcJson(bot).summary);
        const QString blast = play(".@G", "--bombs 1 --eod --moves q...d");
        QCOMPARE(calcJson(blast + " --generator 1").summary["x"], 1);
        QCOMPARE(calcJson(blast).summary["x"], 2);
    }
};

TOWER_SUITE(GameCommandsTest)
#include "game_commands_test.moc"
