#include "tests/support/calc.h"

class ArcadeCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void jumbleDraw() {
        QStringList ring;
        for (int icon = 1; icon <= 25; ++icon) {
            ring += QString::number(icon);
        }
        const Printed printed = calcJson("jumble-draw --ring " + ring.join(','));
        const QJsonValue columns = figures("jumble_draw").first().value("columns_bottom_to_top");
        for (int cell = 0; cell < 25; ++cell) {
            QCOMPARE(printed.rows.at(cell / 5)[QString("c%1").arg(cell % 5 + 1)].toString().toInt(),
                     columns[cell % 5][4 - cell / 5].toInt());
        }
    }

    void jumbleOdds() {
        for (const QJsonObject& figure : figures("jumble_odds")) {
            const QJsonObject odds = calcJson(QString("jumble-odds --weights a=5,b=3,c=2 --games 40k --seed 1") +
                                              (figure["extended"].toBool() ? " --extended" : "") +
                                              (figure.contains("aim") ? " --aim C --accuracy 0,5 --row 1" : ""))
                                         .summary;
            const Number exact = amountIn(figure["exact"]);
            QVERIFY(agrees(amountIn(odds["exact"]), exact));
            // The interval is two standard errors each way, and the estimate lies within four.
            const Number error = (exact * (1 - exact) / 40000).sqrt();
            QVERIFY(agrees(amountIn(odds["high"]) - amountIn(odds["low"]), error * num("3.92"), "0.03"));
            QVERIFY((amountIn(odds["simulated"]) - exact).abs() < 4 * error);
        }
        const QString perfect = "jumble-odds --games 500 --seed 1 --aim cards --accuracy 1";
        QCOMPARE(calcJson(perfect + " --extended").summary["five_simulated"], "1");
        QCOMPARE(calcJson(perfect).summary["exact"], "1");
        QCOMPARE(calcJson(perfect + " --row 1").summary["exact"],
                 calcJson("jumble-odds --games 1 --seed 1").summary["exact"]);
    }

    void wheelChancesAddUpToOne() {
        Number sum;
        for (const QJsonObject& row :
             calcJson("wheel-odds --wager 5k --skills foretelling,gamblers_luck --seed 2").rows) {
            sum += amountIn(row["chance"]);
        }
        QVERIFY(agrees(sum, 1));
    }

    void badInputIsRefused() {
        const QString odds = "jumble-odds --seed 1 --games 9 ";
        for (const auto& [line, cause] : std::vector<std::pair<QString, QString>>{
                 {"jumble-draw --ring a,b,c", "this one has 3"},
                 {odds + "--weights a=1,b=-1", "--weights: b: \"-1\" is negative"},
                 {odds + "--weights a=0,b=0", "All weights are 0"},
                 {odds + "--weights a=1,b=0 --aim b --accuracy 1", "never comes"},
                 {odds + "--aim tokens --accuracy 75", "from 0 to 1"},
                 {odds + "--aim tokens", "--accuracy is needed"},
                 {"jumble-odds --seed 1 --games 1e15", "above the maximum"},
                 {"wheel-odds --wager 0", "below the minimum"}}) {
            VERIFY_CONTAINS(calc(line).error, cause);
        }
    }

    void jumbleIsAimedAtAnyRow() {
        const QString odds = "jumble-odds --weights a=5,b=3,c=2 --aim c --accuracy 0.5 --games 200000 --seed 3 ";
        for (int row = 1; row <= 5; ++row) {
            // Where all rows pay, one is as good as another.
            const QJsonObject all = calcJson(odds + "--extended --row " + QString::number(row)).summary;
            QVERIFY(agrees(amountIn(all["exact"]), num("0.890290010276997")));
            QVERIFY(agrees(amountIn(all["simulated"]), num("0.890290010276997"), "0.004"));
        }
        QVERIFY(agrees(amountIn(calcJson(odds + "--row 5").summary["exact"]), num("0.706715662016")));
        // Aiming cuts the chance of winning nothing by the same factor, with three paying rows or with five.
        QVERIFY(
            agrees(1 - amountIn(calcJson(odds + "--row 3").summary["exact"]),
                   (1 - num("0.706715662016")) * (1 - num("0.890290010276997")) / (1 - num("0.870536268954375")),
                   "1e-12"));
        QCOMPARE(
            calcJson("jumble-odds --aim tokens --accuracy 1 --row 3 --games 50 --seed 1").summary["five_simulated"],
            "1");
        VERIFY_CONTAINS(calc(odds + "--row 6").error, "--row");
    }
};

TOWER_SUITE(ArcadeCommandsTest)
#include "arcade_commands_test.moc"
