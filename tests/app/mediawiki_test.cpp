#include "app/commands/calculator.h"
#include "models/markup/readers.h"
#include "models/publish/calls.h"
#include "models/publish/wiki_source.h"
#include "models/rulebook/rule_edits.h"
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

    QJsonArray render(const QStringList& texts, const QJsonObject& pages = {}) const {
        const QJsonObject input{{"pages", pages}, {"texts", QJsonArray::fromStringList(texts)}};
        return QJsonDocument::fromJson(
                   php({TOWER_TEST_DATA "/../app/render_wikitext.php"}, QJsonDocument(input).toJson()))
            .array();
    }

    static QString titleOf(const publish::WikiPage& page) {
        return (page.target == publish::Target::Lua ? "Module:" : "Template:") + page.name;
    }

    /// The whole domain of a small rule, and else its ends and seeded inputs.
    static std::vector<std::vector<Number>> inputsOf(const publish::PublishedRule& rule, Dice& dice) {
        std::vector<std::vector<Number>> all;
        const bool isSmall = rule.inputs.size() == 1 && rule.inputs[0].most - rule.inputs[0].least < 300;
        const qint64 count = isSmall ? rule.inputs[0].most - rule.inputs[0].least + 1 : 40;
        for (qint64 index = 0; index < (rule.inputs.empty() ? 1 : count); ++index) {
            std::vector<Number>& inputs = all.emplace_back();
            for (const publish::PublishedInput& input : rule.inputs) {
                const auto reach = [&] {
                    return int(std::min(input.most - input.least, qint64(3) << (index / 2)));
                };
                inputs.emplace_back(input.least + (isSmall ? index : dice.between(0, reach())));
            }
        }
        return all;
    }

    void compareCallsWithOurValues(const RulebookPtr& book, const QStringList& ids, publish::Target target,
                                   size_t leastPublished) const {
        publish::Publisher publisher(book, target);
        const publish::Publication publication =
            publish::publicationOf(publisher, ids.isEmpty() ? publisher.usualIds() : ids);
        QVERIFY2(publication.rules.size() >= leastPublished, qPrintable(publication.refusals.join('\n')));
        const publish::WikiPage page{target};
        Dice dice(7);
        QStringList texts;
        std::vector<std::vector<std::pair<QString, Number>>> expected;
        for (const publish::PublishedRule* rule : publication.rules) {
            QStringList calls;
            expected.emplace_back();
            for (const std::vector<Number>& inputs : inputsOf(*rule, dice)) {
                calls += publish::callText(page, rule->rule->id, inputs);
                expected.back().emplace_back(calls.last() + " of " + rule->rule->formula.text,
                                             rule->rule->evaluate(inputs));
            }
            texts += "@" + calls.join(" @");
        }
        const QJsonArray rendered = render(texts, {{titleOf(page), publish::sourceText(publication, page)}});
        QCOMPARE(rendered.size(), texts.size());
        for (qsizetype rule = 0; rule < texts.size(); ++rule) {
            QStringList shown = rendered[rule].toString().split('@').mid(1);
            for (const auto& [call, value] : expected[size_t(rule)]) {
                const QString theirs = shown.takeFirst().trimmed();
                const bool isRight = value.isInteger() && value.abs() < num("1e14") ? theirs == plainText(value)
                                     : value > num("1e308")
                                         ? theirs.contains("too large")
                                         : theirs.toDouble() != 0 && agrees(num(theirs), value, "1e-12");
                QVERIFY2(isRight, qPrintable(call + " gives " + theirs + ", not " + plainText(value)));
            }
        }
    }

    static QString randomFormula(Dice& dice, int depth) {
        const QStringList leaves{"d",   "d",   "0.38",   "1.25",   "3",
                                 "0.1", "7.5", "d*0.35", "(d-20)", "adventure.enemy.armor(d)"};
        const QStringList forms{"(A+B)",
                                "(A-B)",
                                "A*B",
                                "round(A)",
                                "round(A/4)",
                                "floor(A/0.3)",
                                "ceil(A*1.1)",
                                "trunc(A)",
                                "min(A, B)",
                                "max(A, B, 2)",
                                "abs(A)",
                                "if(A<=B, A, 2.5)",
                                "(A=B)",
                                "(-A)",
                                "(A)^2",
                                "mod(A, 0.7)",
                                "round(A/7, 2)",
                                "roundup(A, 1)",
                                "ceiling(A, 0.25)",
                                "mround(A, 5)",
                                "floor(A/(d+1))",
                                "sign(A)",
                                "sqrt(abs(A))",
                                "steps(d, 0: A, 12: B, 30.5: 1)",
                                "ceil(40*1.15^(d mod 9))"};
        if (depth == 0) {
            return leaves[dice.between(0, int(leaves.size()) - 1)];
        }
        const QString& form = forms[dice.between(0, int(forms.size()) - 1)];
        const QString first = randomFormula(dice, depth - 1);
        return QString(form).replace('A', first).replace('B', randomFormula(dice, dice.between(0, depth - 1)));
    }

    void compareWithMediaWiki(const QStringList& texts) const {
        const QJsonArray rendered = render(texts);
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
        if (!QDir(m_home).exists() || QStandardPaths::findExecutable("php").isEmpty() ||
            QStandardPaths::findExecutable("lua5.1").isEmpty()) {
            QSKIP("MediaWiki, PHP or Lua is missing. On Debian, ./run test brings them.");
        }
        if (QFile::exists(m_folder.filePath("LocalSettings.php"))) {
            return;
        }
        VERIFY_CONTAINS(php({m_home + "/maintenance/install.php", "--dbtype=sqlite", "--dbpath=" + m_folder.path(),
                             "--confpath=" + m_folder.path(), "--pass=for this test only", "Test", "Admin"}),
                        "successfully installed");
        QByteArray settings = contentsOf(m_folder.filePath("LocalSettings.php"));
        for (const QString name : {"ParserFunctions", "Cite", "SyntaxHighlight_GeSHi", "Scribunto"}) {
            settings += QString("wfLoadExtension('%1', '%2/extensions-core/%1/extension.json');\n")
                            .arg(name, m_home)
                            .toUtf8();
        }
        settings +=
            "$wgScribuntoDefaultEngine = 'luastandalone';\n$wgScribuntoEngineConf['luastandalone']['luaPath'] = '" +
            QStandardPaths::findExecutable("lua5.1").toUtf8() + "';\n";
        writtenTo(m_folder.filePath("LocalSettings.php"), settings);
    }

    void eachKindOfMarkupShowsTheSameText() {
        compareWithMediaWiki(QString::fromUtf8(contentsOf(TOWER_TEST_DATA "/wiki/markup.txt")).split("\n%%\n"));
    }

    void thePublishedRulesGiveOurValues() {
        const auto all = size_t(publish::Publisher(Rulebook::builtIn(), {}).usualIds().size());
        for (const auto target : {publish::Target::Lua, publish::Target::Template}) {
            compareCallsWithOurValues(Rulebook::builtIn(), {}, target, all);
        }
    }

    void randomFormulasGiveOurValues() {
        Dice dice(30);
        QStringList ids;
        QByteArrayList entries;
        while (ids.size() < 60) {
            ids += QString("my.rule%1").arg(ids.size());
            entries += QString("'%1': {'value': '%2', 'variables': {'d': [0, 40]}}")
                           .arg(ids.last(), randomFormula(dice, 3))
                           .toUtf8();
        }
        for (const auto target : {publish::Target::Lua, publish::Target::Template}) {
            compareCallsWithOurValues(overriding(entries.join(',')), ids, target, 52);
        }
    }

    void aTableOfCallsAndBadCallsShowWhatTheyShould() {
        const RulebookPtr book = withOwnRule(
            *Rulebook::builtIn(),
            {"my.größe", "--> </includeonly> ]] <onlyinclude>", {{"end", 0, 9}}, "round(end/2)", "a\nb"});
        for (const QString kind : {"lua", "template"}) {
            const publish::WikiPage page{static_cast<publish::Target>(publish::targetNames().indexOf(kind))};
            publish::Publisher publisher(book, page.target);
            const publish::Publication publication = publish::publicationOf(publisher, publisher.usualIds());
            const QString table = runCalculator({"tabulate", "adventure.cheat.armor.cost", "--range", "2..4",
                                                 "--format", "wikitext", "--calls", kind})
                                      .output;
            const QJsonArray shown =
                render({table, publish::callText(page, "my.größe", std::array{Number(5)}),
                        publish::callText(page, "adventure.enemy.health", std::array{num("2.5")}),
                        publish::callText(page, "adventure.nothing", {}), publish::usageText(publication, page)},
                       {{titleOf(page), publish::sourceText(publication, page)}});
            VERIFY_CONTAINS(table, "adventure.cheat.armor.cost|3}}");
            VERIFY_CONTAINS(shown[0].toString().simplified(), "2 1,225 3 4,287.5 4 15,006.25");
            QCOMPARE(shown[1].toString().trimmed(), "2");
            VERIFY_CONTAINS(shown[2].toString(), "d must be a whole number from 0 to 256");
            VERIFY_CONTAINS(shown[3].toString(), "There is no rule adventure.nothing");
            VERIFY_CONTAINS(shown[4].toString(), "|25}} gives 6.");
        }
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
