#include "tests/support/wiki.h"

namespace tower::wiki {

class MatchTest : public QObject {
    Q_OBJECT

    /// Such as "300 for 200", for each figure that differs or is doubtful.
    static QString differences(const QByteArray& page, const Pairings& pairings = {}) {
        QStringList texts;
        for (const Finding& finding : questioned(checkOf(page, {false, pairings}).findings)) {
            texts += finding.found + " for " + finding.expected;
        }
        return texts.join(", ");
    }

private slots:
    void wordsAroundAFigureSayWhatItIs_data() {
        QTest::addColumn<QByteArray>("page");
        QTest::addColumn<QString>("differences");
        const auto row = [](const char* name, const QByteArray& page, const char* differences) {
            QTest::newRow(name) << page << differences;
        };
        row("heading", "== Enemies ==\nAt distance 25:\n* Health: 11\n* Attack: 10", "11 for 10");
        row("elites", "== Elite enemies ==\n* At distance 80\n** Health: 31\n** Attack: 48", "31 for 56");
        row("mimics", "# Mimics\n\nAt distance 200, a mimic has 66 health.", "66 for 65");
        row("german", "== Gegner ==\nBei Distanz 50 hat ein Gegner 21 Leben.", "21 for 20");
        row("item distances", wikitable({"Item; Min. distance", "Compass; 2", "Boots; 8", "Map; 10"}), "8 for 7");
        row("ship abilities",
            wikitable({"Ship; Level 5; Level 16", "Dragonfly; Piercing; Kinetic Converter",
                       "Reaper; Piercing; Multishot"}),
            "16 for 15");
        row("abilities down the side",
            wikitable({"Level; Dragonfly; Reaper", "5; Piercing; Piercing", "16; Kinetic Converter; Multishot"}),
            "16 for 15");
        // 10 * (lvl * (lvl + 1) / 2 + 1)
        row("neutral prices", wikitable({"Level; Combiner cost", "0; 10", "1; 20", "2; 40", "3; 75"}), "75 for 70");
        row("ladder", wikitable({"Sphere size; Reward", "10000; +1% Neutral damage", "20700; +2% Neutral damage"}),
            "20700 for 20600");
        row("cheat in a heading", wikitable({"Level; Hearts cheat cost", "0; 5", "1; 6", "2; 7.3"}), "7.3 for 7.2");
        row("ordinals",
            "{|\n! rowspan=2 | Cheat !! colspan=3 | Price\n|-\n! 1st !! 2nd !! 3rd\n|-\n| Armor || 100 || 350 || "
            "1250\n|-\n| Key || 20 || 24 || 28.8\n|}",
            "1250 for 1225");
        row("a generic heading", "== Tips ==\n" + wikitable({"Stat; Value", "Health; 40", "Armor; 12"}), "");
        row("a report", "== Lucky Wheel ==\nWe logged 300 spins and saw 11 cards.", "");
        row("another game's prose", "# Turbo Karts\n\nArmor upgrades cost 60 tokens at first.", "");
        row("another game's table",
            "== Crypt of Embers ==\n" + wikitable({"Depth; Enemies", "5; 2", "10; 6", "20; 9"}), "");
    }

    void wordsAroundAFigureSayWhatItIs() {
        QFETCH(QByteArray, page);
        QTEST(differences(page), "differences");
    }

    void aRivalColumnIsNotCalledWrong() {
        const QByteArray page =
            wikitable({"Distance; Enemy attack; Enemy damage", "10; 4; 0", "20; 8; 0", "30; 12; 0"});
        QVERIFY(only(Status::Differs, findingsIn(ofThisGame(page))).empty());
    }

    void aNounSaysWhatAFigureCounts() {
        const QByteArray page = "Neutral\nMax levels\nA prestige cuts your orbs to their square root.\n12 Comments";
        QVERIFY(only(Status::Differs, findingsIn(ofThisGame(page))).empty());
        QCOMPARE(
            differences(ofThisGame("Orbs are capped at 10 after a prestige, and you choose between 2 bonuses.")),
            "");
        QCOMPARE(differences(ofThisGame("== Neutral ==\n" + wikitable({"Module; Order", "Lifesteal; 2"}))), "");
    }

    void whatIsUncheckedIsCountedAndListed() {
        const QByteArray page =
            contentsOf(TOWER_TEST_DATA "/wiki/aside.wiki") + "Written in 2023.<!-- 7 -->\n\nEnemy health: 10";
        const PageCheck check = checkOf(page, {true});
        QCOMPARE(check.numbers, 5);
        QCOMPARE(check.unchecked, 3);
        const std::vector<Finding> listed = only(Status::Unchecked, check.findings);
        QCOMPARE(listed.at(0).found + ' ' + listed.at(1).found + ' ' + listed.at(2).found, "45 2023 10");
        VERIFY_CONTAINS(listed.at(2).remark, "It might be: Enemy health");
        QVERIFY(only(Status::Unchecked, findingsIn(page)).empty());
    }

    void theEditorCanSayWhatAColumnIs() {
        const QByteArray page = wikitable({"Far; Toughness", "50; 20", "100; 40"});
        const QString place = only(Status::Unchecked, checkOf(page, {true}).findings).at(1).place;
        QCOMPARE(differences(page), "");
        QCOMPARE(differences(page, {{place, "adventure.enemy.health"}}), "40 for 39");
        QCOMPARE(differences(wikitable({"Far; Toughness", "150; 57"}), {{place, "adventure.enemy.health"}}),
                 "57 for 58");
    }

    void theEditorCanSayThatAFigureIsNotThatRule() {
        const QByteArray page = "Skill points come in batches of 300.";
        const Finding finding = questioned(checkOf(page, {true}).findings).at(0);
        const PageCheck check = checkOf(page, {true, {{finding.place, {}}}});
        QCOMPARE(check.findings.size(), 1U);
        QCOMPARE(check.findings.front().status, Status::Unchecked);
    }
};

TOWER_SUITE(MatchTest)

} // namespace tower::wiki

#include "match_test.moc"
