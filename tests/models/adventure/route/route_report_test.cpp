#include "models/adventure/enemies_report.h"
#include "models/adventure/player_edits.h"
#include "tests/support/calc.h"

namespace tower::adventure {

class RouteReportTest : public QObject {
    Q_OBJECT

    static AdventureInputs withTokens(const Player& player, const Number& tokens) {
        return {.player = player, .cheats = {Cheat::Hearts, {}, {}, tokens}};
    }

    static QString wordsOf(const Report& report) {
        QStringList lines;
        for (const Answer& answer : report.answers) {
            lines += answer.sentence() + " (" + answer.detail + ')';
        }
        return lines.join('\n');
    }

    static QString advice(const AdventureInputs& inputs, const RulebookPtr& book = Rulebook::builtIn()) {
        return wordsOf(routeReport(book, inputs, NumberFormat()).report);
    }

private slots:
    void whatIsAffordableOfTheNextUnlockIsBoughtNow() {
        // The first two armor cheats cost 100 + 350, and all seven 257,317.19.
        const QString words = advice(withTokens({39, 30, 20}, 500));
        VERIFY_CONTAINS(words, "Buy 2 armor cheats, and go to distance 81 (That costs 450 tokens.");
        VERIFY_CONTAINS(words, "for distance 100 – 256.9K tokens more (It takes 7 armor cheats");
        const Printed route = calcJson("route --sword 39 --armor 30 --hearts 20 --tokens 500");
        QCOMPARE(route.summary["armor_bought"], 2);
        QCOMPARE(route.summary["next_cost"], "257317.1875");
        VERIFY_CONTAINS(route.summary["advice"].toString(), "Buy 2 armor cheats, and go to distance 81");
    }

    void aBeginnerIsSentAfterFreeGearOnEveryPage() {
        const AdventureInputs inputs = withTokens({7, 1, 5}, 0);
        const QString words = "Nothing yet: go to distance 30 for free";
        VERIFY_CONTAINS(advice(inputs), words);
        VERIFY_CONTAINS(wordsOf(enemiesReport(Rulebook::builtIn(), inputs, NumberFormat()).report), words);
        VERIFY_CONTAINS(advice(inputs), "Or buy the Impaler or the Leech Sword in the Market, and this is free.");
    }

    void whereNothingUnlocksNothingIsSpent() {
        VERIFY_CONTAINS(advice(withTokens({50, 46, 60, true, 3}, 35'000'000)), "Nothing: keep your tokens");
        QCOMPARE(calcJson("route --sword 50 --armor 46 --hearts 60 --owned armor=6 --tokens 35M").summary["cost"],
                 "0");
    }

    void gearThatWasWalkedPastDropsWhereThePlayerStands() {
        AdventureInputs inputs = withTokens({17, 15, 99}, 0);
        inputs.standsAt = 41;
        VERIFY_CONTAINS(advice(inputs), "Next: Stop at distance 41 for sword 39 and armor 30.");
    }

    void aRouteThatEndsSaysWhereAndWhy() {
        const Printed route = calcJson("route --sword 0 --armor 0 --hearts 3 --target 5");
        QVERIFY(route.summary["reachable"] == false);
        QVERIFY(route.summary["cost"].isNull());
        QVERIFY(route.rows.isEmpty());
        VERIFY_CONTAINS(route.summary["advice_detail"].toString(), "Your sword cannot hurt");
        VERIFY_CONTAINS(calc("route --sword 1 --armor 0 --hearts 3 --target 256").output, "not the game's limit");
    }

    void overridesReachTheRoute() {
        AdventureInputs inputs = withTokens({7, 1, 5}, 1000);
        inputs.route = {true, false, 40};
        VERIFY_CONTAINS(advice(inputs, overriding("'adventure.gear_caps': [{'distance': 14, 'armor': 16}]")),
                        "40 for free");
        VERIFY_CONTAINS(advice(inputs, overriding("'adventure.cheat.armor.cost': '1 * 2^lvl'")),
                        "That costs 1 token.");
        VERIFY_CONTAINS(advice(inputs, overriding("'adventure.route.hearts_a_room': '1'")), "40 for free");
    }

    void keysBombsAndTheLootTableGetAVerdict() {
        const auto verdicts = [](const AdventureInputs& inputs) {
            const Table table =
                routeReport(Rulebook::builtIn(), inputs, NumberFormat()).report.sections.back().table;
            return QStringList{table.shown("verdict", 0, NumberFormat()), table.shown("verdict", 1, NumberFormat()),
                               table.shown("verdict", 2, NumberFormat())}
                .join(", ");
        };
        QCOMPARE(verdicts(withTokens({7, 1, 5}, 0)), "Buy none, Buy none, Buy none");
        // Two rooms before 100 have 4 * 65% * 20% rocks each, and three there 4 * 50%: over 6, at 3 bombs a level.
        AdventureInputs deep = withTokens({39, 37, 99, false, 3}, 0);
        deep.cheats.owned[Cheat::Armor] = 7;
        deep.standsAt = 97;
        QVERIFY(verdicts(deep).contains(", Buy 3 levels, Buy none"));
    }

    void pressingTheButtonsGetsANewPlayerEverything() {
        const RulebookPtr book = Rulebook::builtIn();
        AdventureInputs inputs = afterDeath(book, withTokens({}, 300'000));
        for (int presses = 0; !advice(inputs).contains("keep your tokens"); ++presses) {
            QVERIFY(presses < 20);
            inputs = routeReport(book, inputs, NumberFormat()).offers.at(0).inputs;
        }
        QCOMPARE(inputs.cheats.tokens, 300'000 - num("257317.1875"));
        QCOMPARE(inputs.player.sword, 50);
        QCOMPARE(inputs.player.armor, 47);
        inputs = afterDeath(book, inputs);
        QVERIFY(inputs.player == (Player{1, 7, 3}));
        VERIFY_CONTAINS(advice(inputs), "go to distance 100 for free");
    }

    void theMarketAndTheFurtherModulesAreAmongTheUnlocks() {
        const QList<QJsonObject> rows = calcJson("unlocks").rows;
        const auto count = [&](const char* kind) {
            return std::ranges::count_if(
                rows, [&](const QJsonObject& row) { return row["kind"] == kind && row["distance"].isNull(); });
        };
        QCOMPARE(count("market"), 9);
        QCOMPARE(count("module"), 7);
    }
};

TOWER_SUITE(RouteReportTest)

} // namespace tower::adventure

#include "route_report_test.moc"
