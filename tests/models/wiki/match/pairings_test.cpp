#include "tests/support/wiki.h"

namespace tower::wiki {

class PairingsTest : public QObject {
    Q_OBJECT

    static Pairings saved(const QString& release) {
        return pairingsFromJson(
            Json::parse(contentsOf(TOWER_TEST_DATA "/saved/" + release + "/wiki-pairings.json")));
    }

private slots:
    void everyFormatOpensWhole() {
        QCOMPARE(saved("35f0af5"), (Pairings{{"fire level cost ", "my.fire_upgrade_price"}}));
        QCOMPARE(saved("0.2.0"),
                 (Pairings{{"|cap", "adventure.enemy.attack cap"}, {"|cost", "=100*2.5^lvl"}, {"|score", ""}}));
    }

    void aConstantThatWasSavedByPositionGetsItsName() {
        const Json old = Json::parse(json("{'format': 1, 'places': {'|cap': 'adventure.enemy.attack 0'}}"));
        const Pairings pairings = pairingsFromJson(old);
        QCOMPARE(pairings, (Pairings{{"|cap", "adventure.enemy.attack cap"}}));
        QCOMPARE(checkOf(wikitable({"Who; Cap", "Slime; 90"}), {false, pairings}).findings.at(0).expected, "99");
        QCOMPARE(pairingsFromJson(pairingsToJson(pairings)), pairings);
    }

    void everyIdOfFormatOneIsStillAFact() {
        const auto facts = compiled<Facts>(Rulebook::builtIn());
        const Json renamed = Json::parse(contentsOf(":/wiki/fact-ids-of-format-1.json"));
        for (const auto& [old, id] : renamed.members()) {
            QVERIFY2(facts->withId(id.toText()), qPrintable(old));
        }
    }
};

TOWER_SUITE(PairingsTest)

} // namespace tower::wiki

#include "pairings_test.moc"
