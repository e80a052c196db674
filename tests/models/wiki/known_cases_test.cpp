#include "tests/support/calc.h"
#include "tests/support/wiki.h"

#include <QDir>

namespace tower::wiki {

/// Each page of tests/data/wiki/cases stands for a kind that is easy to misread or to skip.
class KnownCasesTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString& name) { return TOWER_TEST_DATA "/wiki/cases/" + name; }
    static QString textOf(const QString& name) { return QString::fromUtf8(contentsOf(pathOf(name))); }
    static QString correctedByCommand(const QString& name) {
        return runCalculator({"wiki-check", "--correct", pathOf(name)}).output;
    }

    static void addRows(const QString& pattern, const QStringList& leftOut) {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(pathOf({})).entryList({pattern})) {
            if (!leftOut.contains(name)) {
                QTest::newRow(qPrintable(name)) << name;
            }
        }
    }

private slots:
    void aRightPageStaysAsItIs_data() { addRows("right-*", {"right-not-utf8.csv"}); }

    void aRightPageStaysAsItIs() {
        QFETCH(QString, name);
        QCOMPARE(runCalculator({"wiki-check", pathOf(name)}).exitCode, 0);
        QCOMPARE(correctedByCommand(name), textOf(name));
    }

    void aWrongHealthIsFoundInAnyKindOfTable_data() {
        addRows("wrong-*", {"wrong-list-by-distance.md", "wrong-sort-key.wiki"});
    }

    void aWrongHealthIsFoundInAnyKindOfTable() {
        QFETCH(QString, name);
        const std::vector<Finding> differing = only(Status::Differs, findingsIn(contentsOf(pathOf(name))));
        QCOMPARE(differing.size(), 1U);
        QCOMPARE(differing.front().found, "11");
        QCOMPARE(correctedByCommand(name).simplified(), textOf(name).replace("11", "9").simplified());
    }

    void aFigureWithAnUndecodableByteIsUnreadable() {
        const std::vector<Finding> findings = findingsIn(contentsOf(pathOf("right-not-utf8.csv")));
        QVERIFY(only(Status::Differs, findings).empty());
        VERIFY_CONTAINS(only(Status::Unreadable, findings).at(0).remark, "UTF-8");
    }

    void aListByDistanceIsRead() {
        std::vector<Finding> findings = findingsIn(contentsOf(pathOf("wrong-list-by-distance.md")));
        std::erase_if(findings, [](const Finding& finding) { return finding.found != u"12"; });
        QCOMPARE(findings.at(0).expected, "10");
    }

    void aSortKeyIsCorrectedWithItsFigure() {
        QCOMPARE(correctedByCommand("wrong-sort-key.wiki"), textOf("wrong-sort-key.wiki").replace("300", "350"));
    }

    void whatTheWikiWorksOutIsReportedAndLeft() {
        QCOMPARE(only(Status::Differs, findingsIn(contentsOf(pathOf("keep-expr.wiki")))).at(0).found, "11");
        QCOMPARE(corrected(textOf("keep-expr.wiki"), Corrections::All), textOf("keep-expr.wiki"));
    }

    void aRevisionNewerThanTheRuleIsNotTurnedBack() {
        const Finding finding =
            only(Status::Differs, findingsIn(contentsOf(pathOf("keep-newer-revision.xml")))).at(0);
        QVERIFY(finding.isNewerThanRule);
        QVERIFY(finding.adoption);
        VERIFY_CONTAINS(correctedByCommand("keep-newer-revision.xml"), "| 25 || 11 ||");
    }
};

TOWER_SUITE(KnownCasesTest)

} // namespace tower::wiki

#include "known_cases_test.moc"
