#include "tests/support/calc.h"
#include "tests/support/wiki.h"

#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QXmlStreamReader>

class WikiCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString fileWith(const QByteArray& bytes) { return '"' + writtenTo(m_folder.filePath("page"), bytes) + '"'; }

    static QByteArray outputOf(const QString& program, const QStringList& words, const QByteArray& input) {
        QProcess process;
        process.start(program, words);
        process.write(input);
        process.closeWriteChannel();
        return process.waitForFinished() ? process.readAllStandardOutput() : "cannot run " + program.toUtf8();
    }

    /// The cells of each row as pandoc reads them, with a superscript as ^.
    static QList<QStringList> readByPandoc(const QString& text, const QString& from = "mediawiki") {
        QByteArray html = outputOf("pandoc", {"-f", from, "-t", "html", "--wrap=none"}, text.toUtf8());
        QXmlStreamReader xml("<all>" + html.replace("<sup>", "<sup>^") + "</all>");
        QList<QStringList> rows;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"tr") {
                rows += QStringList();
            } else if (xml.isStartElement() && (xml.name() == u"td" || xml.name() == u"th")) {
                rows.last() += xml.readElementText(QXmlStreamReader::IncludeChildElements).simplified();
            }
        }
        return rows;
    }

private slots:
    void init() {
        const QStringList readBack{"pandocReadsOurWikitable", "usersTextStaysText",
                                   "anExportTakesRowsColumnsCaptionAndRounding"};
        if (readBack.contains(QTest::currentTestFunction()) && QStandardPaths::findExecutable("pandoc").isEmpty()) {
            QSKIP("pandoc, which reads the export back, is not installed.");
        }
    }

    void exitCodesAndFields() {
        const QString file = fileWith(exportXml(revisionXml(11, ofThisGame("\n{{Building|Tier=3}}")) +
                                                revisionXml(12, "{{Building|Tier=4}}")));
        QCOMPARE(calc("wiki-check " + file).exitCode, 1);
        const QJsonDocument printed =
            QJsonDocument::fromJson(calc("wiki-check --format json " + file).output.toUtf8());
        QCOMPARE(printed["summary"].toObject(),
                 QJsonDocument::fromJson(
                     json("{'agrees':1,'differs':1,'doubtful':0,'uncertain':0,'unreadable':0,'not_covered':"
                          "0,'numbers':2,'unchecked':0}"))
                     .object());
        QJsonObject first = printed["rows"][0].toObject();
        QCOMPARE(first.take("file").toString(), QDir::toNativeSeparators(m_folder.filePath("page")));
        first.remove("figure");
        first.remove("remark");
        QCOMPARE(first, QJsonDocument::fromJson(json("{'page':'Arcade','revision':11,'line':2,'status':'differs',"
                                                     "'rule':'arcade.building.tier','found':'3','expected':'4'}"))
                            .object());
        VERIFY_CONTAINS(calc("wiki-check --history --format csv " + file).output,
                        "Arcade,12,2023-08-12 10:00,Editor12,arcade.building.tier,3,4,agrees");
        const CommandResult cut = calc("wiki-check " + fileWith("<!--"));
        QCOMPARE(cut.exitCode, 2);
        VERIFY_CONTAINS(cut.error, "page: line 1: ");
    }

    void aDoubtIsExplainedAndIsNoFailure() {
        const QString file = fileWith("== Adventure ==\nAt distance 20, cursed enemies have 11 health.");
        QCOMPARE(calc("wiki-check " + file).exitCode, 0);
        const Printed printed = calcJson("wiki-check --explain " + file);
        QCOMPARE(printed.summary["doubtful"], 1);
        QCOMPARE(printed.rows.at(0)["status"], "doubtful");
        VERIFY_CONTAINS(printed.rows.at(0)["reason"].toString(), "\"cursed\"");
    }

    void severalFilesShowWhichPagesAPatchTouches() {
        const QString rules = writtenTo(m_folder.filePath("rules"), rulesFile("'neutral.dragger.rate': '2'"));
        const QString pages =
            "\"" TOWER_TEST_DATA "/arcade-facts.wiki\" \"" TOWER_TEST_DATA "/neutral-facts.wiki\"";
        const CommandResult result = calc("wiki-check --format csv --rules \"" + rules + "\" " + pages);
        QCOMPARE(result.exitCode, 1);
        const QStringList differing = result.output.split('\n').filter(",differs,");
        QCOMPARE(differing.size(), 1);
        VERIFY_CONTAINS(differing.front(), "neutral-facts.wiki");
        VERIFY_CONTAINS(result.output, "arcade-facts.wiki");
        VERIFY_CONTAINS(calc("wiki-check --correct " + pages).error, "One file is needed");
    }

    void nothingToCheckIsSaid() {
        const CommandResult outcome = calc("wiki-check --format csv " + fileWith("Only words."));
        QCOMPARE(outcome.exitCode, 0);
        VERIFY_CONTAINS(outcome.error, "Nothing to check");
    }

    void readsStandardInput() {
        const QString program = QCoreApplication::applicationDirPath() + "/tower-calc";
        VERIFY_CONTAINS(outputOf(program, {"wiki-check", "-"}, "{{Building|Tier=4}}"), "agrees: 1");
    }

    void ourOwnExportsCheckClean_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("leastAgreeing");
        const QString player = " --sword 39 --armor 30 --hearts 20";
        for (const auto& [command, agreeing] :
             std::initializer_list<std::pair<QString, int>>{{"enemies" + player, 257 * 5},
                                                            {"cheats --cheat hearts", 198},
                                                            {"cheats --cheat armor", 100},
                                                            {"cheats --cheat key --levels 40..50", 22},
                                                            {"cheats --cheat bombs", 198},
                                                            {"rules", 90},
                                                            {"neutral --levels 5,10,2000,0,0,7777", 6},
                                                            {"neutral-rewards", 305},
                                                            {"unlocks", 0},
                                                            {"neutral-plan --budget 1e9", 0},
                                                            {"route --target 90" + player, 0},
                                                            {"prestige --points 5", 0},
                                                            {"wheel-odds", 0}}) {
            QTest::newRow(qPrintable(command)) << command << agreeing;
        }
    }

    void ourOwnExportsCheckClean() {
        QFETCH(QString, command);
        QFETCH(int, leastAgreeing);
        for (const char* flags : {"wikitext", "wikitext --notation short --sortable --collapsed",
                                  "wikitext --notation scientific", "csv", "tsv", "markdown"}) {
            const QString file = fileWith(calc(command + " --format " + flags).output.toUtf8());
            const QJsonObject summary = calcJson("wiki-check " + file).summary;
            QVERIFY2(summary["differs"] == 0, flags);
            QVERIFY2(summary["unreadable"] == 0, flags);
            QVERIFY2(summary["agrees"].toInt() >= leastAgreeing, flags);
        }
    }

    void ourOwnTextOutputChecksClean() {
        const QJsonObject summary = calcJson("wiki-check " + fileWith(calc("enemies").output.toUtf8())).summary;
        QCOMPARE(summary["differs"], 0);
        QCOMPARE(summary["doubtful"], 0);
        // Each of the 257 distances has a count, a health, an armor and an attack.
        QVERIFY(summary["agrees"].toInt() >= 257 * 4);
    }

    void aModuleIsPrintedOrRefusedByName() {
        const CommandResult module = calc("wiki-module adventure.elite.health");
        QCOMPARE(module.error, "");
        QCOMPARE(module.output.count("\ndefine("), 2);
        QCOMPARE(calcJson("wiki-check " + fileWith(module.output.toUtf8())).summary["agrees"], 2);
        const QString rules =
            " --rules " + fileWith(rulesFile("'my.x': {'value': '3^d mod 7', 'variables': {'d': [0, 99]}}"));
        const CommandResult refused = calc("wiki-module --as template" + rules);
        QCOMPARE(refused.exitCode, 2);
        QCOMPARE(refused.output, "");
        VERIFY_CONTAINS(refused.error, "The rule my.x cannot be published.");
        VERIFY_CONTAINS(calc("wiki-module --skip-refused --usage --module Module:Forge" + rules).output,
                        "{{#invoke:Forge|value|");
        VERIFY_CONTAINS(calc("wiki-module --format csv").error, "format");
    }

    void aRulesFileBringsItsCheckAsChoices() {
        const QString page = fileWith("Level,Fire price\n0,100\n1,251\n2,625\n");
        QCOMPARE(calcJson("wiki-check " + page + " --rules " TOWER_TEST_DATA "/saved/0.2.0/rules.json")
                     .summary["differs"],
                 1);
    }

    void anExportedPriceIsTheOneOnScreenAndPassesTheCheck() {
        for (const QString flags :
             {"--notation short", "--notation scientific", "--decimals 0", "--calls lua", "--calls template"}) {
            const QString table = calc("cheats --cheat hearts --format wikitext " + flags).output;
            const QJsonObject counts = calcJson("wiki-check " + fileWith(table.toUtf8())).summary;
            QVERIFY2(counts["agrees"].toInt() >= 99 && counts["differs"] == 0 && counts["doubtful"] == 0,
                     qPrintable(flags));
        }
        // 5 * 1.2^39 is 6,124.05, which the window rounds up so that it is enough to pay.
        VERIFY_CONTAINS(calc("cheats --cheat hearts --format wikitext --notation short").output, "|| 6,125 ||");
    }

    void pandocReadsOurWikitable() {
        const QString text =
            calc("cheats --cheat armor --every 20 --notation short --sortable --collapsed --format wikitext")
                .output;
        QVERIFY(text.startsWith("{| class=\"wikitable sortable mw-collapsible mw-collapsed\"\n"));
        VERIFY_CONTAINS(text, "<code>100 * 3.5<sup>lvl</sup></code>");
        // 100 * 3.5^20 is 7.6096e12 and 100 * 3.5^40 is 5.7906e23; the totals are 1.4 times that, less 40.
        QCOMPARE(readByPandoc(text),
                 QList<QStringList>({{"From level", "To level", "Price in tokens", "Total tokens from level 0"},
                                     {"0", "1", "100", "100"},
                                     {"20", "21", "7.61 × 10^12", "1.066 × 10^13"},
                                     {"40", "41", "5.791 × 10^23", "8.107 × 10^23"}}));
    }

    void onlyRowsThatChange() {
        // In exact arithmetic, no figure of the enemies changes from distance 208 to 209.
        QStringList distances;
        for (const QJsonObject& row : calcJson("enemies --distance 206..211 --changes-only").rows) {
            distances += QString::number(row["distance"].toInt());
        }
        QCOMPARE(distances.join(' '), "206 207 208 210 211");
    }

    void usersTextStaysText() {
        const QString name = "=a|b || ''c'' [[d]] {{e}} <b>f</b> &amp; *g* ~~~~ http://h";
        const QString rules =
            fileWith(QString("{\"format\":1,\"rules\":{\"neutral.modules\":[{\"name\":\"%1\",\"size\":1}]}}")
                         .arg(name)
                         .toUtf8());
        const QString command = "neutral-rewards --every 400 --rules " + rules + " --format ";
        QCOMPARE(readByPandoc(calc(command + "wikitext").output).at(1).at(1), name);
        QCOMPARE(readByPandoc(calc(command + "markdown").output, "gfm").at(1).at(1), name);
        QCOMPARE(readByPandoc(calc(command + "csv").output, "csv").at(1).at(1), '\'' + name);
    }

    void anEditSummaryIsNoFormulaBetweenSemicolons() {
        VERIFY_CONTAINS(
            calc("wiki-check --history --format csv \"" TOWER_TEST_DATA "/formula-in-summary.xml\"").output,
            "\"typo;'=2+2;\"");
    }

    void aMessageHoldsNoControlCharacter() {
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/tower-calc", {"wiki-check", "no\x1b[2Jfile"});
        QVERIFY(process.waitForFinished());
        VERIFY_CONTAINS(process.readAllStandardError(), "no [2Jfile");
    }

    void uncheckedNumbersAreRowsOnRequest() {
        const QString file = fileWith(wikitable({"Distance; Health", "75; 30 (45)"}));
        QCOMPARE(calcJson("wiki-check " + file).rows.size(), 1);
        const Printed listed = calcJson("wiki-check --unchecked " + file);
        QCOMPARE(listed.summary["unchecked"], 1);
        QCOMPARE(listed.rows.at(1)["status"].toString() + listed.rows.at(1)["found"].toString(), "unchecked45");
        VERIFY_CONTAINS(calc("wiki-check " + file).output, "2 of 3 numbers checked");
    }

    void anExportTakesRowsColumnsCaptionAndRounding() {
        const QString text = calc("cheats --cheat hearts --rows 4..5 --columns level,cost --decimals 1 --caption "
                                  "Dear --format wikitext")
                                 .output;
        // 5 * 1.2^3 is 8.64, and 5 * 1.2^4 is 10.368.
        QCOMPARE(readByPandoc(text),
                 QList<QStringList>({{"From level", "Price in tokens"}, {"3", "8.6"}, {"4", "10.4"}}));
        VERIFY_CONTAINS(text, "|+ Dear\n");
        VERIFY_CONTAINS(calc("cheats --cheat hearts --columns price").error, "There is no column \"price\"");
    }

    void anExportSaysWhenOverridesShapedIt() {
        const QString rules = " --rules " + fileWith(rulesFile("'adventure.enemy.health': 'd+1'"));
        for (const char* format : {"wikitext", "markdown"}) {
            VERIFY_CONTAINS(calc("enemies --distance 1..3 --format " + QString(format) + rules).output,
                            "Made with overrides");
            QVERIFY(!calc("unlocks --format " + QString(format) + rules).output.contains("Made with overrides"));
        }
    }
};

TOWER_SUITE(WikiCommandsTest)
#include "wiki_commands_test.moc"
