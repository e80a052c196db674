#include "models/adventure/enemy_rules.h"
#include "models/arcade/arcade_rules.h"
#include "models/rulebook/rule_edits.h"
#include "tests/support/wiki.h"

namespace tower::wiki {

class PageCheckTest : public QObject {
    Q_OBJECT

    static Finding onlyFinding(const QString& text) {
        const auto findings = findingsIn(ofThisGame(text.toUtf8()));
        return findings.size() == 1 ? findings.front() : Finding{Status::NotCovered, {}, -1};
    }

private slots:
    void correctPagesAgree() {
        const auto arcade = findingsIn(factsPage("arcade").toUtf8());
        // Counted on the page: the template's 2, 8 prices, 6 rewards, 5 caps, 2 formulas and 2 for the cards.
        QCOMPARE(only(Status::Agrees, arcade).size(), 25U);
        QCOMPARE(only(Status::Uncertain, arcade).size(), 3U);
        QCOMPARE(only(Status::Missing, arcade).at(0).remark, "The table has no row for the step at 40.");
        QCOMPARE(arcade.size(), 31U);
        const auto uncovered = only(Status::NotCovered, arcade);
        QCOMPARE(uncovered.at(0).found, "Sword");
        QCOMPARE(uncovered.at(0).line, 23);
        QCOMPARE(uncovered.at(1).found, "Snack | Taste");
        const auto neutral = findingsIn(factsPage("neutral").toUtf8());
        QCOMPARE(only(Status::Agrees, neutral).size(), 19U);
        // The page skips two steps of the multiplier.
        QCOMPARE(only(Status::Missing, neutral).size(), 2U);
        QCOMPARE(neutral.size(), 21U);
    }

    void eachMistakeIsFoundCorrectedAndAdopted_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* page, const char* right, const char* wrong, const char* rule,
                            const char* expected) {
            QTest::newRow(wrong) << page << right << wrong << rule << expected;
        };
        row("arcade", "Tier=4", "Tier=3", "arcade.building.tier", "4");
        row("arcade", "=25000", "=25001", "arcade.building.conversion_rate", "25000");
        row("arcade", "5 * 1.2lvl", "5 * 1.25lvl", "adventure.cheat.hearts.cost", "5 * 1.2^lvl");
        row("arcade", "60 * 1.4<sup>", "65 * 1.4<sup>", "adventure.cheat.bombs.cost", "60 * 1.4^lvl");
        row("arcade", "Bombs +3", "Bombs +2", "adventure.cheat.bombs.gain", "3");
        row("arcade", "23000 per", "24000 per", "adventure.rewards", "23000");
        row("arcade", "|| ∞ ||", "|| 500 ||", "adventure.rewards", "∞");
        row("arcade", "|| 17", "|| 18", "adventure.gear_caps", "17");
        row("arcade", "|14 ||", "|16 ||", "adventure.gear_caps", "14");
        row("arcade", "d*0.38+1", "d*0.381+1", "adventure.enemy.health", "round(d*0.38+1)");
        row("arcade", "capped at 99", "capped at 90", "adventure.enemy.attack", "min(99, ceil(d*0.39))");
        row("arcade", "Water,", "Ice,", "arcade.cards", "Water");
        row("arcade", "|| Jumble", "|| Lucky Wheel", "arcade.cards", "Jumble");
        row("neutral", "1.5/s", "2/s", "neutral.dragger.rate", "1.5");
        row("neutral", "* 2prestige", "* 3prestige", "neutral.essencer.cost", "1 * triangle(lvl) * 2^prestige");
        row("neutral", "/2 + 1", "/2 + 2", "neutral.triangle", "lvl*(lvl+1)/2 + 1");
        row("neutral", "64x", "60x", "neutral.multiplier", "64");
        row("neutral", "| 15 ||", "| 16 ||", "neutral.multiplier", "15");
        row("neutral", "| 50 ||", "| 40 ||", "neutral.multiplier", "50");
        row("neutral", "2000+", "3000+", "neutral.multiplier", "2000");
        row("neutral", "8.8+", "8.9+", "neutral.multiplier", "2^(8.8+0.2*floor(count/1000))");
        row("neutral", "(7 - tier)", "(8 - tier)", "neutral.cap", "floor(10000 * (7 - tier) * 1.05^0)");
        row("neutral", "6.5M", "7M", "neutral.modules", "6500000");
        row("neutral", "2.06lvl", "2.6lvl", "neutral.ladder.damage.size", "10000 * 2.06^lvl");
        row("neutral", "+(lvl+1)%", "+(lvl+2)%", "neutral.ladder.damage.bonus", "lvl + 1");
    }

    void eachMistakeIsFoundCorrectedAndAdopted() {
        QFETCH(QString, page);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        const QString clean = factsPage(page);
        const QString spoilt = QString(clean).replace(right, wrong);
        const auto differing = questioned(findingsIn(spoilt.toUtf8()));
        QCOMPARE(differing.size(), 1U);
        const Finding& finding = differing.front();
        // Where a step starts elsewhere, the row may be only an example.
        const bool movesStep = QStringList{"|16 ||", "| 16 ||", "| 40 ||", "3000+"}.contains(wrong);
        QCOMPARE(finding.status, movesStep ? Status::Doubtful : Status::Differs);
        QTEST(finding.ruleId, "rule");
        QTEST(finding.expected, "expected");
        QCOMPARE(finding.line, clean.left(clean.indexOf(right)).count('\n') + 1);
        QCOMPARE(finding.correction.value().appliedTo(spoilt), clean);
        QVERIFY(finding.adoption);
        const RulebookPtr adopted = withAdopted(*Rulebook::builtIn(), *finding.adoption, {});
        QCOMPARE(adopted->overriddenIds(), QStringList{finding.ruleId});
        QVERIFY(questioned(findingsIn(spoilt.toUtf8(), adopted)).empty());
    }

    void formulasAreComparedByValue() {
        for (const char* same : {"round(1+19*d/50)", "Round(0.38d + 1)", "round(distance &times; 0.38 + 1).",
                                 "<math>round(0.38 \\cdot d + 1)</math>", "round(d x 0,38 + 1)<ref>a | b</ref>"}) {
            QCOMPARE(onlyFinding(QString("Enemy health: ") + same).status, Status::Agrees);
        }
        // 17 * 0.381 + 1 is 7.477 and 17 * 0.38 + 1 is 7.46; at 25 they are 10.525 and 10.5, which rounds to 10.
        QCOMPARE(onlyFinding("Enemy health: round(d*0.381+1)").remark,
                 "First at d = 25, where the page gives 11 and the rule 10.");
        VERIFY_CONTAINS(onlyFinding("Enemy attack: ceil(d*0.39)").remark, "d = 254");
        VERIFY_CONTAINS(onlyFinding("Enemy armor: 1/d").remark, "d = 0, where the page gives no value");
        VERIFY_CONTAINS(onlyFinding("triangle(n) = n(n+1)/2 + steps(n, 0: 1, 70001: 2, 70002: 1)").remark, "70001");
        QCOMPARE(onlyFinding("Enemy health: lots").status, Status::Unreadable);
        QCOMPARE(onlyFinding("Enemy health: round(d*0.38+1").status, Status::Unreadable);
    }

    void aRewrittenFormulaKeepsItsTagsBalanced() {
        const QString page = wikitable({"Upgrade; Cost", "Purer; 500 + <code>lvl<sup>3</sup></code>"});
        QCOMPARE(onlyFinding(page).correction.value().appliedTo(page),
                 wikitable({"Upgrade; Cost", "Purer; <code>500 * triangle(lvl) * 2<sup>prestige</sup></code>"}));
    }

    void ownTablesAreCheckedToThePrecisionShown() {
        // 5 * 1.2^3 is 8.64 and 5 * 1.2^50 is 45,502.19; the first four levels cost 26.84.
        const auto status = [](const QString& row) {
            const auto findings = findingsIn(wikitable({"Level; Cost", "0; 5", row}, "The Hearts cheat"));
            return findings.at(1).correction ? findings[1].correction->text : statusCell(findings[1].status).id;
        };
        for (const char* right : {"3; 9", "3; 8.6", "3; 8.640", "50; 45.5K", "50; 45,502", "50; 4.55e4",
                                  "50; 4.55 × 10<sup>4</sup>", "3; 8,64"}) {
            QCOMPARE(status(right), "agrees");
        }
        QCOMPARE(status("3; 8"), "9");
        QCOMPARE(status("3; 8.7"), "8.6");
        QCOMPARE(status("50; 45.6K"), "45.5K");
        QCOMPARE(status("50; 45,500"), "45,502");
        QCOMPARE(status("99; 1"), "not_covered");
        QCOMPARE(ratings(wikitable({"Level; Price; Total", "1; 5; 5", "4; 8.64; 26.84"})),
                 QStringList(4, "adventure.cheat.hearts.cost agrees"));
        QCOMPARE(ratings(ofThisGame(wikitable({"Distance; Enemy count", "0-5; 3"}))),
                 QStringList{"adventure.enemy.count differs"});
        QCOMPARE(ratings(wikitable({"Distance; 25; 75", "HP; 10; 30"})),
                 QStringList(2, "adventure.enemy.health agrees"));
    }

    void foldedTablesRangesAndSharedCells() {
        QCOMPARE(ratings(wikitable({"Distance; Health; Distance; Health", "10; 5; 50; 20", "1-3; 1–2"})),
                 QStringList(3, "adventure.enemy.health agrees"));
        QCOMPARE(ratings(wikitable({"Distance; Health", "20; {{Health}}"})),
                 QStringList{"adventure.enemy.health unreadable"});
        QVERIFY(!findingsIn(wikitable({"Distance; Health", "30-34; 12"})).at(0).correction);
        const auto shared = questioned(findingsIn(wikitable({"Distance; Armor", "10; rowspan=2 | 1", "20"})));
        QVERIFY(!shared.at(0).correction);
        VERIFY_CONTAINS(shared.at(0).remark, "Split it");
    }

    void labelsAndListsAsEditorsWriteThem() {
        for (const char* line : {"* '''Enemy Health''' - round(d*0.39+1)", ";Enemy Health\n:round(d*0.39+1)"}) {
            QCOMPARE(onlyFinding(line).status, Status::Differs);
        }
        QCOMPARE(ratings(wikitable({"Category; Cards", "The Fundamentals; Fire, Water, Earth, Air and Nature"})),
                 QStringList{"arcade.cards agrees"});
        const QString page = wikitable({"Name; Cost", "Key; <math>21 \\cdot 1.3^{lvl}</math>"});
        VERIFY_CONTAINS(onlyFinding(page).correction.value().appliedTo(page), "<math>20 \\cdot 1.2^{lvl}</math>");
    }

    void totalsOverAListAreChecked() {
        // 1 + 2 + 3 + 5 + 8 + 13, and 45 cards in fives.
        for (const auto& [text, expected] : {std::pair("Each tier gives skill points, a total of 33.", "32"),
                                             std::pair("Our 45 unique cards come in 8 categories.", "9")}) {
            const auto differing = questioned(findingsIn(ofThisGame(text)));
            QCOMPARE(differing.size(), 1U);
            QCOMPARE(differing.front().expected, expected);
        }
    }

    void otherSubjectsAreNotMistakenForOurs() {
        QVERIFY(only(Status::Differs, findingsIn(wikitable({"Level; Cost", "1; 700", "2; 900"}, "Armor"))).empty());
        QCOMPARE(ratings("{{Building|Tier=5|Image=Factory.png}}"), QStringList{"not_covered"});
        QCOMPARE(ratings(exportXml(revisionXml(11, "{{Building|Tier=5}}"), "Mine")), QStringList{"not_covered"});
        QCOMPARE(ratings("<table><tr><td>1</td></tr></table>"), QStringList{"not_covered"});
        QCOMPARE(ratings("a,b\n1,2\n3,4\n"), QStringList{"not_covered"});
        QCOMPARE(ratings("Armor: 12, said the shop"), QStringList());
    }

    void newRowsCanBeAdopted() {
        const QByteArray page = wikitable({"Distance; Max armor; Max sword", "150; 45; 60", "200; 55; ?"}) +
                                wikitable({"Card category; Cards; Source", "Pets; Cat; Lucky Wheel"}) +
                                wikitable({"Distance; Health", "25; 11"});
        RulebookPtr book = Rulebook::builtIn();
        for (const Finding& finding : findingsIn(page)) {
            book = finding.adoption ? withAdopted(*book, *finding.adoption, {}) : book;
        }
        QCOMPARE(only(Status::Agrees, findingsIn(page, book)).size(), 6U);
        QCOMPARE(compiled<arcade::ArcadeRules>(book)->cards().size(), 46U);
        QCOMPARE(compiled<arcade::ArcadeRules>(book)->cards().back().game, arcade::ArcadeGame::Wheel);
        QCOMPARE(compiled<adventure::EnemyRules>(book)->at(25).health, 11);
        QCOMPARE(compiled<adventure::EnemyRules>(book)->at(75).health, 30);
        QCOMPARE(book->rule("adventure.gear_caps").rows.back().provenance.confidence, Confidence::Community);
    }

    void historySaysWhichEditChangedWhat() {
        const QString line = "\nEnemy armor: round(d*0.08)";
        const markup::PageFile file = markup::readPageFile(exportXml(
            revisionXml(14, "{{Building|Tier=4}}") + revisionXml(11, "{{Building|Tier=3}}" + line) +
            revisionXml(12, "<!-- cut") + revisionXml(12, {}).replace("<text>", "<text deleted='deleted'>") +
            revisionXml(13, "{{Building|Tier=4}}\nEnemy armor: round(2*d/25)")));
        Progress progress;
        PageChecker checker(Rulebook::builtIn());
        const auto checks = checkRevisions(checker, file.revisions, progress);
        QCOMPARE(checks.at(1).findings.at(0).status, Status::Unreadable);
        const Table table = historyTable(file.revisions, figureChanges(file.revisions, checks));
        QStringList rows;
        for (const int row : table.allRows()) {
            for (const char* key : {"revision", "editor", "before", "after", "status"}) {
                rows += dataText(table.column(key).at(row));
            }
        }
        QCOMPARE(rows.join('|'), "13|Editor13|3|4|agrees|14|Editor14|round(2*d/25)||removed");
    }

    void anAdoptedRowHasItsOwnSource() {
        const Finding finding = questioned(findingsIn(wikitable({"Item; Min. distance", "Boots; 8"}))).at(0);
        const RulebookPtr book = withAdopted(*Rulebook::builtIn(), *finding.adoption, "seen in 1.0");
        const Rule& items = book->rule("adventure.items");
        QCOMPARE(items.provenance.confidence, Rulebook::builtIn()->rule("adventure.items").provenance.confidence);
        QCOMPARE(
            std::ranges::count(items.rows, "seen in 1.0", [](const ListRow& row) { return row.provenance.source; }),
            1);
    }

    void aLaterEditDropsTheAdoptedSource() {
        const Finding finding = findingsIn("Enemy health: round(d*0.4+1)").at(0);
        const RulebookPtr adopted = withAdopted(*Rulebook::builtIn(), *finding.adoption, "seen in 1.0");
        QCOMPARE(adopted->rule("adventure.enemy.health").provenance.source, "seen in 1.0");
        QVERIFY(withRuleEdited(*adopted, "adventure.enemy.health", "d+1")
                    ->rule("adventure.enemy.health")
                    .provenance.source != "seen in 1.0");
    }
};

TOWER_SUITE(PageCheckTest)

} // namespace tower::wiki

#include "page_check_test.moc"
