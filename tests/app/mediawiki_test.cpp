#include "models/markup/readers.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

class MediaWikiTest : public QObject {
    Q_OBJECT

    const QString m_home = TOWER_TEST_DATA "/../../build/peers/mediawiki/usr/share/mediawiki";
    QTemporaryDir m_folder;

    QByteArray php(const QStringList& words, const QByteArray& input = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("MW_INSTALL_PATH", m_home);
        environment.insert("MW_CONFIG_FILE", m_folder.filePath("LocalSettings.php"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        process.start("php", words);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return process.readAllStandardOutput();
    }

    /// Struck-out text comes last in ours, and is left out here.
    static QString seenByUs(const QString& text) {
        const markup::Document document = markup::readWikitext(text);
        qsizetype end = text.contains("<ref>") ? document.visible.size() : 0;
        for (const markup::Block& block : document.blocks) {
            end = std::max(end, markup::endOf(block.text));
        }
        for (const markup::PageTable& table : document.tables) {
            end = std::max(end, table.rows.empty() ? 0 : markup::endOf(table.rows.back().cells.back()));
        }
        return document.visible.text().left(end).simplified();
    }

    void compareWithMediaWiki(const QStringList& texts) const {
        const QJsonArray rendered =
            QJsonDocument::fromJson(php({TOWER_TEST_DATA "/../app/render_wikitext.php"},
                                        QJsonDocument(QJsonArray::fromStringList(texts)).toJson()))
                .array();
        QCOMPARE(rendered.size(), texts.size());
        QStringList differences;
        for (qsizetype index = 0; index < texts.size(); ++index) {
            if (const QString theirs = rendered[index].toString().simplified(); seenByUs(texts[index]) != theirs) {
                differences +=
                    QString("%1\nours:   %2\ntheirs: %3").arg(texts[index], seenByUs(texts[index]), theirs);
                qWarning("%s", qPrintable(differences.last()));
            }
        }
        QCOMPARE(differences.size(), 0);
    }

private slots:
    // Not initTestCase(): in Qt 6.4 a skip there silently skips every later suite too.
    void init() {
        if (!QDir(m_home).exists() || QStandardPaths::findExecutable("php").isEmpty()) {
            QSKIP("MediaWiki or PHP is missing. On Debian, ./run test brings both.");
        }
        if (QFile::exists(m_folder.filePath("LocalSettings.php"))) {
            return;
        }
        VERIFY_CONTAINS(php({m_home + "/maintenance/install.php", "--dbtype=sqlite", "--dbpath=" + m_folder.path(),
                             "--confpath=" + m_folder.path(), "--pass=for this test only", "Test", "Admin"}),
                        "successfully installed");
        QByteArray settings = contentsOf(m_folder.filePath("LocalSettings.php"));
        for (const QString name : {"ParserFunctions", "Cite", "SyntaxHighlight_GeSHi"}) {
            settings += QString("wfLoadExtension('%1', '%2/extensions-core/%1/extension.json');\n")
                            .arg(name, m_home)
                            .toUtf8();
        }
        writtenTo(m_folder.filePath("LocalSettings.php"), settings);
    }

    void eachKindOfMarkupShowsTheSameText() {
        compareWithMediaWiki(QString::fromUtf8(contentsOf(TOWER_TEST_DATA "/wiki/markup.txt")).split("\n%%\n"));
    }

    void randomTablesShowTheSameText() {
        const QStringList cells{"@",
                                "'''@'''",
                                "{{sort|7|@}}",
                                "<span style='display:none'>007</span>@",
                                "<s>3</s> @",
                                "@ <s>3",
                                "@<br>4",
                                "align=right | @",
                                "[[Enemies|@]]",
                                "<noinclude>@</noinclude>",
                                "<includeonly>5</includeonly>@",
                                "<!-- 8 || -->@",
                                "{{hs|12}}@",
                                "2<sup>@</sup>",
                                "<nowiki>@|1</nowiki>",
                                "{{#expr: @/8 round 1}}",
                                "{{#expr: -@^2 mod 7}}",
                                ""};
        const QStringList gaps{" || ", "||", "\n| ", "\n! ", "\n|-\n| "};
        Dice dice(39);
        QStringList pages;
        while (pages.size() < 100) {
            QString page = "{|\n| 1";
            for (int cell = 0; cell < 8; ++cell) {
                page += gaps[dice.between(0, int(gaps.size()) - 1)] + ' ';
                page += QString(cells[dice.between(0, int(cells.size()) - 1)])
                            .replace('@', QString::number(dice.between(1, 99)));
            }
            pages += page + "\n|}\n2";
        }
        compareWithMediaWiki(pages);
    }
};

TOWER_SUITE(MediaWikiTest)
#include "mediawiki_test.moc"
