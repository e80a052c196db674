#include "tests/support/wiki.h"

#include <QDir>
#include <QRegularExpression>

namespace tower::wiki {

class SamplePagesTest : public QObject {
    Q_OBJECT

    /// A model-written page, in which some figures are marked ⟦right¦wrong⟧.
    struct Page {
        QString name;
        QString marked;

        qsizetype marks() const { return marked.count(u'⟦'); }
        QString withWrong(const QList<qsizetype>& chosen) const {
            QStringList parts = marked.split(QRegularExpression("[⟦⟧]"));
            for (qsizetype mark = 0; mark < marks(); ++mark) {
                parts[2 * mark + 1] = parts[2 * mark + 1].split(u'¦').at(chosen.contains(mark) ? 1 : 0);
            }
            return parts.join("");
        }
    };
    QList<Page> m_pages;
    PageChecker m_checker{Rulebook::builtIn(), {true}};

    QString correctedAll(const QString& text) {
        return joinedCorrection(text, correctable(checkForCorrecting(m_checker, {text}, {}))).appliedTo(text);
    }

private slots:
    void initTestCase() {
        for (const QFileInfo& file : QDir(TOWER_TEST_DATA "/wiki/voices").entryInfoList(QDir::Files)) {
            m_pages += {file.fileName(), QString::fromUtf8(contentsOf(file.filePath()))};
        }
        QVERIFY(!m_pages.isEmpty());
    }

    void nothingDiffersOnARightPage() {
        QStringList differing;
        for (const Page& page : m_pages) {
            for (const Finding& finding :
                 only(Status::Differs, m_checker.check({page.withWrong({})}, {}).findings)) {
                differing += page.name + ':' + QString::number(finding.line);
            }
        }
        QCOMPARE(differing.join(' '), "");
    }

    void twoThirdsOfTheWrongFiguresAreCaught() {
        qsizetype marks = 0;
        qsizetype caught = 0;
        for (const Page& page : m_pages) {
            for (qsizetype mark = 0; mark < page.marks(); ++mark, ++marks) {
                caught +=
                    only(Status::Differs, m_checker.check({page.withWrong({mark})}, {}).findings).empty() ? 0 : 1;
            }
        }
        qInfo("%lld of %lld caught", qint64(caught), qint64(marks));
        QVERIFY(3 * caught >= 2 * marks);
    }

    void correctingTouchesOnlyWrongFiguresAndMakesThemRight() {
        Dice dice(16);
        int changed = 0;
        for (const Page& page : m_pages) {
            QList<qsizetype> wrong;
            QString pattern;
            const QStringList parts = page.marked.split(QRegularExpression("[⟦⟧]"));
            for (qsizetype part = 0; part < parts.size(); ++part) {
                const QStringList sides = parts[part].split(u'¦');
                const bool isSpoilt = part % 2 == 1 && dice.between(0, 2) == 0;
                wrong += isSpoilt ? QList{part / 2} : QList<qsizetype>();
                pattern += "(?:" + QRegularExpression::escape(sides.first()) +
                           (isSpoilt ? '|' + QRegularExpression::escape(sides.last()) : "") + ')';
            }
            const QString result = correctedAll(page.withWrong(wrong));
            QVERIFY2(QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(result).hasMatch(),
                     qPrintable(page.name + '\n' + result));
            changed += result != page.withWrong(wrong) ? 1 : 0;
        }
        QVERIFY(changed > 10);
    }

    void everyNumberIsCheckedOrListed() {
        // Each format's own markup has digits that no reader sees, so only plain text can be counted from outside.
        int counted = 0;
        for (const Page& page : m_pages) {
            const QString text = page.withWrong({});
            const PageCheck check = m_checker.check({text}, {});
            QCOMPARE(qint64(only(Status::Unchecked, check.findings).size()), check.unchecked);
            if (page.name.endsWith(".txt")) {
                QCOMPARE(check.numbers,
                         text.count(QRegularExpression("(?<![\\d])(?<!\\d[.,])(?<!\\de)(?<!\\de[-+])\\d",
                                                       QRegularExpression::CaseInsensitiveOption)));
                ++counted;
            }
        }
        QVERIFY(counted > 0);
    }

    void aPageReadsTheSameWhateverWasCheckedBeforeIt() {
        const auto outcome = [](PageChecker& checker, const QString& text) {
            const PageCheck check = checker.check({text}, {});
            QString all = QString::number(check.unchecked) + check.uncheckedColumns.join(',');
            for (const Finding& finding : check.findings) {
                all += QString(" %1:%2:%3:%4")
                           .arg(finding.line)
                           .arg(finding.span.start)
                           .arg(int(finding.status))
                           .arg(finding.correction ? finding.correction->appliedTo(text) : QString());
            }
            return all;
        };
        const QString filler = QString("Some words.\n\n").repeated(60);
        PageChecker seasoned(Rulebook::builtIn());
        for (const Page& page : m_pages) {
            if (const QString text = page.withWrong({0, 2}); text.contains("{|")) {
                outcome(seasoned, filler + text);
                PageChecker fresh(Rulebook::builtIn());
                QCOMPARE(outcome(seasoned, "A <b>line</b>.\n\n" + filler + text),
                         outcome(fresh, "A <b>line</b>.\n\n" + filler + text));
            }
        }
    }
};

TOWER_SUITE(SamplePagesTest)

} // namespace tower::wiki

#include "sample_pages_test.moc"
