#include "models/markup/expr_function.h"
#include "tests/support/calc.h"
#include "tests/support/wiki.h"

#include <QTemporaryDir>

namespace tower::wiki {

class CorrectionsTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& name) { return contentsOf(TOWER_TEST_DATA "/wiki/" + name); }

    /// Such as "4 agrees, 8 differs".
    static QString byLine(const QByteArray& page) {
        QStringList lines;
        for (const Finding& finding : findingsIn(page)) {
            lines += QString::number(finding.line) + ' ' + statusCell(finding.status).id;
        }
        lines.removeDuplicates();
        return lines.join(", ");
    }

private slots:
    void figuresAreThoseThatAReaderSees_data() {
        QTest::addColumn<QString>("lines");
        QTest::newRow("aside.wiki") << "4 agrees";
        QTest::newRow("bullet.wiki") << "2 differs, 3 agrees";
        QTest::newRow("end-template.wiki") << "2 not_covered, 12 doubtful";
        QTest::newRow("expr.wiki") << "4 agrees";
        QTest::newRow("heading-line-break.csv") << "3 doubtful";
        QTest::newRow("markdown.md") << "1 agrees";
        QTest::newRow("missing-row.wiki") << "1 missing, 4 agrees, 6 agrees, 8 agrees, 10 agrees";
        QTest::newRow("onlyinclude.wiki") << "4 agrees, 10 doubtful, 10 agrees";
        QTest::newRow("other-subject.wiki") << "2 not_covered";
        QTest::newRow("parser-function.wiki") << "4 unreadable, 4 agrees";
        QTest::newRow("player-stats.wiki") << "2 not_covered";
        QTest::newRow("rendered.txt") << "1 differs, 4 agrees, 6 differs";
        QTest::newRow("reworded.wiki") << "2 differs, 4 agrees";
        QTest::newRow("rounded-up.wiki") << "5 agrees, 7 agrees, 9 agrees, 11 agrees, 13 agrees";
        QTest::newRow("sort-keys.wiki") << "4 agrees, 6 agrees, 8 differs";
        QTest::newRow("strike-unclosed.wiki") << "4 agrees, 6 agrees";
        QTest::newRow("worked-example.wiki") << "2 agrees, 3 agrees, 4 agrees";
    }

    void figuresAreThoseThatAReaderSees() { QTEST(byLine(sample(QTest::currentDataTag())), "lines"); }

    void exprFollowsMediaWiki() {
        // As Help:Extension:ParserFunctions and Manual:Expr parser function syntax give the rules.
        const QList<std::pair<QString, QString>> shown{{"-3^2", "9"},
                                                       {"2^1^3", "8"},
                                                       {"2+3*4", "14"},
                                                       {"30 div 4", "7.5"},
                                                       {"8.9 mod 3.2", "2"},
                                                       {"1/3 round 5", "0.33333"},
                                                       {"1234.5678 round -2", "1200"},
                                                       {"5/2 round 0", "3"},
                                                       {"2e3", "2000"},
                                                       {"floor 7/2", "3.5"},
                                                       {"ceil(7/2)", "4"},
                                                       {"1/0", ""},
                                                       {"2*(3", ""},
                                                       {"2 3", ""},
                                                       {"{{{1}}}+1", ""},
                                                       {"", ""}};
        for (const auto& [expression, text] : shown) {
            QCOMPARE(markup::renderedExpr(expression).value_or(""), text);
        }
    }

    void theNearestTitleSaysWhatAFigureIsAbout() {
        const QByteArray table = ofThisGame(wikitable({"Distance; Health", "50; 21"}));
        const auto statusUnder = [&](const QByteArray& headings) {
            return findingsIn(headings + table).at(0).status;
        };
        QCOMPARE(statusUnder("== Enemies ==\n"), Status::Differs);
        QCOMPARE(
            findingsIn("== Elite enemies ==\n=== By distance ===\n" + wikitable({"Distance; Health", "100; 39"}))
                .at(0)
                .expected,
            "71");
        QCOMPARE(statusUnder("== Bosses ==\n== Figures ==\n"), Status::Doubtful);
        QCOMPARE(findingsIn(wikitable({"Distance; Health", "50; 21"}, "Your build")).at(0).status,
                 Status::NotCovered);
        QCOMPARE(byLine(ofThisGame("Enemy health: 10\nEnemy armor (at distance 25): 3")), "2 differs");
        QCOMPARE(byLine("== Tips ==\n* Health: 10"), "");
    }

    void aCorrectionKeepsTheEditorsForm() {
        QCOMPARE(corrected(sample("fraction.wiki"), Corrections::All),
                 sample("fraction.wiki").replace("3/4", "2/3"));
        QCOMPARE(corrected(sample("sort-keys.wiki")), sample("sort-keys.wiki").replace("99", "39"));
        // 10000 * 2.06^3 is 87,418.16.
        const auto ladder = [](const QString& size) {
            return wikitable({"Reward; Sphere size", "+4% Neutral damage; " + size});
        };
        QCOMPARE(corrected(ladder("8.47e4")), ladder("8.74e4"));
        QCOMPARE(corrected(ladder("84.7k")), ladder("87.4k"));
        for (const char* cell : {"{{#expr: 3*7}}", "{{#if:x|21}}", "see below"}) {
            const QString page = wikitable({"Distance; Health", QString("50; ") + cell});
            QVERIFY(!findingsIn(page.toUtf8()).at(0).correction);
        }
    }

    void correctingChangesTheFigureAndNothingElse() {
        const QStringList forms{"@",
                                "'''@'''",
                                "{{sort|7|@}}",
                                "<span style='display:none'>007</span>@",
                                "<s>3</s> @",
                                "@ (45)",
                                "@<ref>1 || 2</ref>",
                                "align=right | @",
                                "[[Enemies|@]]",
                                "{{formatnum:@}}",
                                "<noinclude>@</noinclude>",
                                "<!-- 8 -->@",
                                "{{hs|12}}@"};
        Dice dice(16);
        for (int round = 0; round < 60; ++round) {
            QStringList right{"Distance; Enemy health"};
            QStringList wrong = right;
            for (int row = 0; row < 5; ++row) {
                // Health is 0.38 d + 1, which is whole at every 50th distance.
                const int fifties = dice.between(1, 5);
                const QString line =
                    QString::number(50 * fifties) + "; " + forms[dice.between(0, int(forms.size()) - 1)];
                right += QString(line).replace('@', QString::number(19 * fifties + 1));
                wrong += QString(line).replace('@', QString::number(19 * fifties + 1 + dice.between(-1, 1) * 9));
            }
            QCOMPARE(corrected(wikitable(wrong), Corrections::All), wikitable(right));
            QCOMPARE(corrected(wikitable(right), Corrections::All), wikitable(right));
        }
    }

    void theCommandPrintsThePageAsItWasSaved() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("page.wiki");
        const QByteArray page =
            "\xEF\xBB\xBF" +
            ofThisGame(wikitable({"Distance; Enemy health", "50; 21", "30-34; 12", "20; 9", "25; 10", "100; 39"}) +
                       "Gr\u00f6\u00dfe")
                .replace("\n", "\r\n");
        writeFile(path, page);
        const CommandResult outcome = runCalculator({"wiki-check", path, "--correct"});
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.output.toUtf8(), QByteArray(page).replace("21", "20"));
        VERIFY_CONTAINS(outcome.error, "Line 8 still differs");
        VERIFY_CONTAINS(runCalculator({"wiki-check", path, "--history"}).error, "no history");
        writeFile(path, "Enemy health: round(d*0.48+1) \xE4");
        QCOMPARE(runCalculator({"wiki-check", path, "--correct"}).exitCode, badInputExit);
    }

    void aWrongThresholdIsMovedBackOnRequest() {
        const QString page = factsPage("neutral");
        QCOMPARE(corrected(QString(page).replace("| 15 ||", "| 16 ||"), Corrections::All), page);
    }

    void whatMayBeMisreadIsCorrectedOnlyOnRequest() {
        const QString cursed =
            ofThisGame("Under the curse, enemies have 30 health at distance 50.\n\nEnemy armor: round(d*0.09)");
        QCOMPARE(corrected(cursed), QString(cursed).replace("0.09", "0.08"));
        const QTemporaryDir folder;
        const QString file = '"' + writtenTo(folder.filePath("page.wiki"), cursed.toUtf8()) + '"';
        VERIFY_CONTAINS(calc("wiki-check --correct " + file).error, "Line 1 is doubtful");
        VERIFY_CONTAINS(calc("wiki-check --correct --doubtful " + file).output, "have 20 health");
    }

    void theEditSummaryNamesTheFiguresAndTheSource() {
        const PageCheck check = checkOf(factsPage("arcade").replace("=25000", "=25001").toUtf8());
        const QString summary = editSummary(*check.book, correctable(check));
        VERIFY_CONTAINS(summary, "25001");
        VERIFY_CONTAINS(summary, "25000");
        VERIFY_CONTAINS(summary, "2023-08-12");
    }
};

TOWER_SUITE(CorrectionsTest)

} // namespace tower::wiki

#include "corrections_test.moc"
