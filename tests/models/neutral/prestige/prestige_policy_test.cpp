#include "models/neutral/reports/now_report.h"
#include "models/neutral/reports/prestige_report.h"
#include "models/neutral/reports/split_reports.h"
#include "tests/support/calc.h"

namespace tower::neutral {

class PrestigePolicyTest : public QObject {
    Q_OBJECT

    RulebookPtr m_book = Rulebook::builtIn();
    NumberFormat m_format = NumberFormat().withinALifetime();
    Progress m_progress;

    static Points splitIn(const Table& table, int row) {
        return {int(std::get<qint64>(table.column("production").at(row))),
                int(std::get<qint64>(table.column("max_level").at(row)))};
    }

    static Points markedIn(const Report& report) {
        const Table& table = report.sections.front().table;
        return splitIn(table, *table.markedRow);
    }

private slots:
    void noTwoPagesDisagree() {
        Dice dice(17);
        int respecs = 0;
        for (int round = 0; round < 10; ++round) {
            const int points = round == 0 ? 60 : dice.between(0, 45);
            const int maxLevel = dice.between(0, points) * dice.between(0, 1);
            const bool buysAll = round % 2 == 0;
            NeutralInputs inputs{
                {{{dice.between(0, 3000), dice.between(0, 900)}}, {points - maxLevel, maxLevel}, 0},
                Number(2).pow(points) * Number(10).pow(buysAll ? 30 : dice.between(6, 17)),
                0};
            inputs.prestigeGoal = round % 3 == 2 ? PrestigeGoal::CheapestPrestige : PrestigeGoal::FastestReward;

            const Points forBudget = markedIn(budgetSplitsReport(m_book, inputs, m_format, m_progress));
            const RespecAdvice advice = respecReport(m_book, inputs, m_format, m_progress).advice;
            const Report roadmap = roadmapReport(m_book, inputs, m_format, m_progress);
            const Table& path = roadmap.sections.front().table;
            const bool saysYes = advice.verdict == RespecVerdict::Yes;
            respecs += saysYes ? 1 : 0;
            QVERIFY(advice.respec.points == forBudget);
            QVERIFY(splitIn(path, 0) == (saysYes ? forBudget : inputs.state.points));
            QCOMPARE(std::get<bool>(path.column("respec").at(0)), saysYes);
            const std::vector<Answer> now = nowReport(m_book, inputs, m_format, m_progress).report.answers;
            QCOMPARE(std::ranges::find(now, "next point", &Answer::id)->detail, roadmap.answers.front().detail);
            if (buysAll) {
                QVERIFY(markedIn(prestigeReport(m_book, inputs, m_format)) == forBudget);
                inputs.whatIf = {true, points};
                QVERIFY(roadmapFor(m_book, inputs, m_progress).splits.front() == forBudget);
            }
        }
        QVERIFY(respecs > 0);
        QVERIFY(respecs < 10);
    }

    void aSmallGainForADearPrestigeIsMarginal() {
        // At full caps 0 + 21 has 1.26 times the rate of 21 + 0, and costs 21.6 times as much.
        const NeutralInputs inputs{{{}, {21, 0}, 0}, num("1e40"), 0};
        VERIFY_CONTAINS(respecReport(m_book, inputs, m_format, m_progress).report.answers.front().headline,
                        "Hardly worth it");
        QCOMPARE(calcJson("respec --production 21 --budget 1e40").summary["choice"], "respec");
    }

    void theWindowsRoadmapTakesOneRespec() {
        const Report report = roadmapReport(m_book, {}, m_format, m_progress);
        QCOMPARE(report.answers.at(0).headline, "Production (\u00d72)");
        QCOMPARE(report.answers.at(1).headline, "1 respec");
        QCOMPARE(report.answers.at(2).headline, "Out of reach at this income");
    }

    void theCommandMarksAndLimitsRespecs() {
        const auto respecsIn = [](const Printed& roadmap) {
            QList<int> at;
            for (qsizetype row = 1; row < roadmap.rows.size(); ++row) {
                const int more =
                    roadmap.rows[row]["max_level"].toInt() - roadmap.rows[row - 1]["max_level"].toInt();
                if (roadmap.rows[row]["respec"] != (more != 0 && more != 1)) {
                    abortTest(QString("row %1 is marked wrongly").arg(row));
                }
                at += more != 0 && more != 1 ? QList{roadmap.rows[row]["points"].toInt()} : QList<int>();
            }
            return at;
        };
        const Printed free = calcJson("roadmap --points 0");
        QCOMPARE(respecsIn(free).size(), free.summary["respecs"].toInt());
        QVERIFY(free.summary["respecs"].toInt() > 2);
        QCOMPARE(free.rows[60]["max_level"], 57);
        QCOMPARE(calcJson("roadmap --points 0 --respecs 50").rows, free.rows);
        QCOMPARE(respecsIn(calcJson("roadmap --points 0 --respecs 1")), QList{21});
        QCOMPARE(respecsIn(calcJson("roadmap --points 0 --respecs 2")).size(), 2);
        const Printed none = calcJson("roadmap --points 0 --respecs 0");
        QVERIFY(respecsIn(none).isEmpty());
        QVERIFY(none.rows[50]["max_level"].toInt() > 40);
    }
};

TOWER_SUITE(PrestigePolicyTest)

} // namespace tower::neutral

#include "prestige_policy_test.moc"
