#include "models/wiki/decide/doubts.h"
#include "tests/support/wiki.h"

namespace tower::wiki {

class DoubtsTest : public QObject {
    Q_OBJECT

    struct Case {
        const char* doubt;
        Status status;
        /// The figure in question, and a part of the reason.
        const char* figure;
        const char* reason;
        QByteArray page;
    };

    /// At distance 20 an enemy has 9 health, and the first Armor cheats cost 100, 350 and 1225.
    static std::vector<Case> cases() {
        const QByteArray ours = "The Perfect Tower II has an Arcade.\n\n== Adventure ==\n";
        const auto health = [&](const QString& cell) {
            return ours + wikitable({"Distance; Enemy health", "50; 20", "100; 39", "20; " + cell});
        };
        const Status doubtful = Status::Doubtful;
        const Status unchecked = Status::Unchecked;
        return {
            {"other_topic", unchecked, "11", "Suggestions",
             ours + "=== Suggestions ===\nAt distance 20, enemies have 11 health."},
            {"personal_or_past", unchecked, "11", "should",
             ours + "At distance 20, enemies should have 11 health."},
            {"strange_page", unchecked, "11", "Crypt", "== Crypt ==\nAt distance 20, enemies have 11 health."},
            {"only_an_input", unchecked, "3", "only the level",
             ours + wikitable({"Cheat; Levels owned; Comment", "Armor; 3; dear"})},
            {"other_measure", unchecked, "11", "total", ours + "At distance 20, enemies have 11 total health."},
            {"any_subject", unchecked, "7", "whose", ours + "The first cheat costs 7 tokens."},
            {"not_as_shown", doubtful, "20", "template", health("{{EnemyHealth|20}}")},
            {"note_mark", doubtful, "10^2", "note", health("10<sup>2</sup>")},
            {"unnamed_subject", doubtful, "11", "belongs", ours + "Health at distance 20: 11"},
            {"unknown_word", doubtful, "11", "cursed", ours + "At distance 20, cursed enemies have 11 health."},
            {"condition", doubtful, "11", "With", ours + "With the Map, enemies have 11 health at distance 20."},
            {"other_number", doubtful, "11", "3", ours + "In room 3, enemies have 11 health at distance 20."},
            {"approximate", doubtful, "11", "about", ours + "At distance 20, enemies have about 11 health."},
            {"several_rules", doubtful, "33", "more than one", ours + "A Golden Heart is found from distance 33."},
            {"agrees_otherwise", doubtful, "1.225", "another way",
             ours + "The Armor cheat costs 1.225 tokens at level 2."},
            {"other_shape", doubtful, "d/3", "shape", ours + "Enemy health: d/3"},
            {"level_origin", doubtful, "400", "from 0", ours + "The Armor cheat costs 400 tokens at level 1."},
            {"threshold", doubtful, "16", "example",
             "== The Neutral experiment ==\n" +
                 wikitable({"Count; Rate multiplier", "10; 2x", "16; 4x", "20; 8x"})},
            {"most_differ", doubtful, "30", "Most",
             ours + wikitable({"Distance; Enemy health", "20; 30", "50; 60", "100; 90"})},
            {"other_game", doubtful, "11", "this game", "At distance 20, enemies have 11 health."},
        };
    }

private slots:
    void eachDoubtHasItsCase() {
        QStringList tested;
        for (const Case& each : cases()) {
            tested += each.doubt;
        }
        QStringList all;
        for (const Doubt& doubt : doubts()) {
            all += doubt.id;
        }
        QCOMPARE(tested, all);
    }

    void aDoubtIsNamedAndKeepsThePageAsItIs_data() {
        QTest::addColumn<int>("index");
        int index = 0;
        for (const Case& each : cases()) {
            QTest::newRow(each.doubt) << index++;
        }
    }

    void aDoubtIsNamedAndKeepsThePageAsItIs() {
        QFETCH(int, index);
        const Case each = cases().at(static_cast<size_t>(index));
        const std::vector<Finding> findings = checkOf(each.page, {true}).findings;
        const auto found = std::find_if(findings.rbegin(), findings.rend(), [&](const Finding& finding) {
            return finding.found == QLatin1String(each.figure);
        });
        QVERIFY(found != findings.rend());
        QCOMPARE(found->doubt, each.doubt);
        QCOMPARE(found->status, each.status);
        VERIFY_CONTAINS(found->reason, each.reason);
        QCOMPARE(corrected(each.page), QString(each.page));
    }

    void withoutADoubtAFigureDiffers() {
        const QString page = "== Adventure in The Perfect Tower II ==\nAt distance 20, enemies have 11 health.";
        QCOMPARE(findingsIn(page.toUtf8()).at(0).status, Status::Differs);
        QCOMPARE(corrected(page), QString(page).replace("11", "9"));
    }

    void aDoubtfulFigureIsAQuestionAndIsCorrectedOnRequest() {
        const QString page = "== Adventure ==\nAt distance 20, cursed enemies have 11 health.";
        VERIFY_CONTAINS(findingsIn(page.toUtf8()).at(0).remark, "? Then the rules say 9.");
        QCOMPARE(corrected(page, Corrections::All), QString(page).replace("11", "9"));
    }
};

TOWER_SUITE(DoubtsTest)

} // namespace tower::wiki

#include "doubts_test.moc"
