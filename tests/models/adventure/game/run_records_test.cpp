#include "models/adventure/game/run_records.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class RunRecordsTest : public QObject {
    Q_OBJECT

    static GameState runTo(int distance, bool byBot) {
        GameState state;
        state.world = {distance, Generator::Second};
        state.stats.furthest = distance;
        state.botHasPlayed = byBot;
        state.fatalBlow = {Killer::Mimic, 9, 4};
        return state;
    }

private slots:
    void aRecordWithoutAGeneratorIsOfTheFirst() {
        const RunRecords records = RunRecords::fromJson(Json::parse(json("{'format': 1, 'runs': [{'seed': 7}]}")));
        QVERIFY(records.runs.at(0).world == (World{7, Generator::First}));
    }

    void theBestByHandOutlastsNewerRunsAndTheBots() {
        RunRecords records;
        records.add(runTo(82, true), {2026, 1, 1});
        QVERIFY(!records.bestRow());
        records.add(runTo(12, false), {2026, 1, 2});
        for (int run = 0; run < 150; ++run) {
            records.add(runTo(run % 2 == 0 ? 82 : 3, run % 2 == 0), {2026, 1, 3});
        }
        const Table table = runRecordsTable(RunRecords::fromJson(Json::parse(records.toJson().serialise())));
        QCOMPARE(table.rowCount, 100);
        QCOMPARE(table.markedRow, 99);
        QCOMPARE(dataText(table.column("day").at(99)) + dataText(table.column("end").at(99)), "2026-01-02A mimic");
        QCOMPARE(dataText(table.column("player").at(1)), "The bot");
    }
};

TOWER_SUITE(RunRecordsTest)

} // namespace tower::adventure

#include "run_records_test.moc"
