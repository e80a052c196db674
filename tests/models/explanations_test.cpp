#include "models/adventure/cheats_report.h"
#include "models/adventure/enemies_report.h"
#include "models/adventure/route/route_report.h"
#include "models/neutral/reports/neutral_report.h"
#include "models/neutral/reports/plan_reports.h"
#include "models/neutral/reports/splits_report.h"
#include "models/profile/profile.h"
#include "tests/support/suite.h"

class ExplanationsTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void everyFigureExplainsItselfWithItsOwnValue() {
        const Profile example;
        const NumberFormat format;
        const neutral::NeutralState advanced{{{66150, 2000, 0, 3000, 999, 10}}, {3, 2}, 0};
        const neutral::NeutralInputs rich{advanced, num("1e17"), num("1e14")};
        const QDateTime now = QDateTime::currentDateTime();
        Progress progress;
        int checked = 0;
        for (const Report& report :
             {adventure::enemiesReport(m_book, {{5, 1, 9, true}, 0}, format).report,
              adventure::routeReport(m_book, {{1, 0, 3}, 0, {}, {true, false, 110}}, format).report,
              adventure::cheatsReport(m_book, example.adventure, format),
              neutral::neutralReport(m_book, advanced, format), neutral::neutralReport(m_book, {}, format),
              neutral::splitsReport(m_book, {.whatIf = {true, 22}}, format, now, progress).report,
              neutral::nowReport(m_book, {}, format, now, progress).report,
              neutral::nowReport(m_book, rich, format, now, progress).report,
              neutral::roadmapReport(m_book, rich, format, now, progress).report}) {
            for (const Section& section : report.sections) {
                const Table& table = section.table;
                for (int column = 0; column < std::ssize(table.columns); ++column) {
                    for (int row = 0; row < table.rowCount; row += 1 + row / 4) {
                        const auto why = table.explain(row, column);
                        const auto value = numberIn(table.at(row, column));
                        const bool isAmount = std::holds_alternative<Number>(table.at(row, column));
                        QVERIFY2(why || !isAmount, qPrintable(table.name + '/' + rowOf(table.columns, column).key));
                        if (why && value && !why->steps.isEmpty() &&
                            rowOf(table.columns, column).key != "next_step") {
                            QCOMPARE(why->steps.last(), stepText(*value));
                            QVERIFY(why->confidence());
                            ++checked;
                        }
                    }
                }
            }
            for (const Answer& answer : report.answers) {
                QVERIFY2(!answer.explain || !recorded(answer.explain).empty(), qPrintable(answer.question));
            }
        }
        QVERIFY(checked > 500);
    }
};

TOWER_SUITE(ExplanationsTest)
#include "explanations_test.moc"
