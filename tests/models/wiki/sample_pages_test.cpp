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
        return joinedCorrection(text, correctable(m_checker.check({text}, {}))).appliedTo(text);
    }

    size_t countOf(Status status, const QString& text) {
        return only(status, m_checker.check({text}, {}).findings).size();
    }

    /// A line for each marked figure, such as "arcade-faq.wiki 3 differs".
    QStringList results() {
        QStringList lines;
        for (const Page& page : m_pages) {
            const size_t doubtfulWhenRight = countOf(Status::Doubtful, page.withWrong({}));
            for (qsizetype mark = 0; mark < page.marks(); ++mark) {
                const std::vector<Finding> findings = m_checker.check({page.withWrong({mark})}, {}).findings;
                QString result = "missed";
                if (!only(Status::Differs, findings).empty()) {
                    result = "differs";
                } else if (only(Status::Doubtful, findings).size() > doubtfulWhenRight) {
                    result = "doubtful";
                }
                lines += QString("%1 %2 %3").arg(page.name, QString::number(mark + 1), result);
            }
        }
        lines.sort();
        return lines;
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

    /// The record shows every gain and loss of a change. It is no source of truth: that is the marks.
    void eachWrongFigureFaresAsRecorded() {
        const QStringList now = results();
        const QString written = writtenTo(QCoreApplication::applicationDirPath() + "/voices-results.txt",
                                          now.join('\n').toUtf8() + '\n');
        const QStringList recorded = QString::fromUtf8(contentsOf(TOWER_TEST_DATA "/wiki/voices-results.txt"))
                                         .split('\n', Qt::SkipEmptyParts);
        QVERIFY2(now == recorded, qPrintable("Compare tests/data/wiki/voices-results.txt with " + written));
        const qsizetype differing = now.filter(" differs").size();
        const qsizetype found = differing + now.filter(" doubtful").size();
        // What the check must keep finding, whatever is recorded.
        QVERIFY(found >= 610);
        QVERIFY(4 * differing >= 3 * found);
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
};

TOWER_SUITE(SamplePagesTest)

} // namespace tower::wiki

#include "sample_pages_test.moc"
