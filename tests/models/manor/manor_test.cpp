#include "models/manor/manor_edits.h"
#include "models/manor/manor_report.h"
#include "models/manor/manor_spreadsheet.h"
#include "models/profile/profile_list.h"
#include "models/report/writers.h"
#include "tests/support/suite.h"

namespace tower::manor {

class ManorTest : public QObject {
    Q_OBJECT

    static Manor manorOf(const ManorInputs& inputs) { return {Rulebook::builtIn(), inputs}; }

    static qint64 labor(qint64 level) { return 5 * (14 * std::max<qint64>(0, level - 30) / 5); }

    static ManorInputs edited(ManorInputs inputs, const QString& name, const QStringList& keysAndTexts) {
        for (qsizetype index = 0; index < keysAndTexts.size(); index += 2) {
            inputs =
                withUpgradeEdited(Rulebook::builtIn(), inputs, name, keysAndTexts[index], keysAndTexts[index + 1]);
        }
        return inputs;
    }

    static ManorInputs imported(const QString& text) {
        return withSpreadsheetImported(Rulebook::builtIn(), ManorInputs{50}, text).inputs;
    }

    /// The most ranks and their least cost, over every way to buy.
    static std::pair<qint64, qint64> exhaustive(const ManorInputs& inputs, size_t next, qint64 ranks,
                                                qint64 prices) {
        if (next == inputs.upgrades.size()) {
            for (qint64 rank = 0; rank < ranks; ++rank) {
                prices += labor(inputs.level + rank);
            }
            return inputs.gold >= prices ? std::pair(ranks, -prices) : std::pair<qint64, qint64>(0, 0);
        }
        const UpgradeEntry& entry = inputs.upgrades[next];
        auto best = exhaustive(inputs, next + 1, ranks, prices);
        for (qint64 rank = entry.owned; entry.chosen && rank < *entry.cap; ++rank) {
            prices += *entry.price + *entry.step * rank;
            best = std::max(best, exhaustive(inputs, next + 1, ++ranks, prices));
        }
        return best;
    }

private slots:
    void laborNeedsOnlyTheLevel() {
        for (const QJsonObject& figure : figures("manor_labor")) {
            QCOMPARE(manorOf({}).laborAt(figure["level"].toInt()), figure["labor"].toInt());
        }
        QCOMPARE(manorOf({29}).laborFor(4), Number(0 + 0 + 10 + 25));
    }

    void twoShownPricesGiveBaseAndStep() {
        // Labor is 280 at level 50 and 290 at 51.
        ManorInputs inputs = edited({50}, "Sauna", {"owned", "4", "next_price", "1,080"});
        QVERIFY(!inputs.entry("Sauna").priceAt(0));
        inputs = edited(inputs, "Sauna", {"price_after", "1.140"});
        QCOMPARE(inputs.entry("Sauna").step, 50);
        QCOMPARE(inputs.entry("Sauna").priceAt(0), 600);
        VERIFY_CONTAINS(refusal([] { edited({50}, "Sauna", {"next_price", "100"}); }),
                        "Labor Cost alone, which is 280");
        VERIFY_CONTAINS(refusal([] { edited({50}, "Sauna", {"price_after", "900"}); }), "shows now first");
        VERIFY_CONTAINS(refusal([&] { edited(inputs, "Sauna", {"price_after", "1085"}); }), "to 1090");
        VERIFY_CONTAINS(refusal([&] { edited(inputs, "Sauna", {"price_after", "9000"}); }), "negative");
        VERIFY_CONTAINS(refusal([&] { edited(inputs, "Sauna", {"basket", "17"}); }), "cap is 20");
    }

    void aBasketSplitsItsTotalAndNamesWhatIsMissing() {
        ManorInputs inputs = edited({30}, "Gym", {"base_price", "100", "step", "10", "owned", "2", "basket", "3"});
        const Order order = manorOf(inputs).basket();
        // 120 + 130 + 140, and labor 0 + 10 + 25.
        const Report report = basketReport(std::make_shared<const Manor>(manorOf(inputs)), NumberFormat());
        QCOMPARE(std::ranges::find(report.answers, "gold left", &Answer::id)->merit, Number(50'000 - 425));
        QCOMPARE(order.price, Number(120 + 130 + 140));
        QCOMPARE(order.labor, Number(0 + 10 + 25));
        QCOMPARE(manorOf(inputs).after(order).level, 33);
        inputs = edited(inputs, "Arsenal", {"basket", "1"});
        const auto manor = std::make_shared<const Manor>(manorOf(inputs));
        const Table table = orderTable(manor, manor->basket(), true);
        QCOMPARE(table.shownSummary("total", NumberFormat()), "unknown");
        QCOMPARE(table.shownSummary("labor", NumberFormat()), "75");
        QCOMPARE(table.notes, QStringList{"Missing: the price of Arsenal."});
        QVERIFY(manor->after(manor->basket()) == inputs);
        inputs = edited(inputs, "Arsenal", {"basket", "2", "next_price", "7"});
        QCOMPARE(manorOf(inputs).basket().price, Number(390 + 7));
        inputs = edited(inputs, "Arsenal", {"basket", "0"});
        inputs.gold = 424;
        QVERIFY(manorOf(inputs).after(manorOf(inputs).basket()) == inputs);
    }

    void capsAreUnknownUntilTheyAreGiven() {
        const auto shown = [](const ManorInputs& inputs, const QString& name) {
            const Table table = upgradesTable(std::make_shared<const Manor>(manorOf(inputs)));
            int row = 0;
            while (table.shown("name", row, NumberFormat()) != name) {
                ++row;
            }
            return table.shown("base_cap", row, NumberFormat()) + ' ' +
                   table.shown("soul_cap", row, NumberFormat()) + ' ' +
                   table.shown("overload_cap", row, NumberFormat());
        };
        QCOMPARE(shown({}, "Massive Vault"), "0 20 120");
        QCOMPARE(shown({}, "Sauna"), "20 unknown unknown");
        QCOMPARE(shown(edited({}, "Sauna", {"increment", "3"}), "Sauna"), "20 50 200");
        ManorInputs inputs = edited({0, 1'000'000}, "Gym", {"base_price", "1", "step", "0"});
        inputs.soulRanks["Absolute Strength"] = 1;
        QCOMPARE(manorOf(inputs).mostRanks().ranks, 10);
        QCOMPARE(manorOf(inputs).mostRanks().missing, QStringList{"the cap of Gym"});
        QCOMPARE(
            manorOf(edited(inputs, "Gym", {"soul_item", "absolute strength", "increment", "2"})).mostRanks().ranks,
            12);
    }

    void soulsFollowTheShopsSteps() {
        const Report report =
            soulShopReport(std::make_shared<const Manor>(manorOf({})), NumberFormat(Notation::Full));
        QCOMPARE(report.sections[0].table.shown("full_cost", 0, NumberFormat(Notation::Full)), "2,500");
        QCOMPARE(report.sections[0].table.shown("overload_cost", 0, NumberFormat(Notation::Full)), "17,500");
        VERIFY_CONTAINS(refusal([] { withSoulRank(Rulebook::builtIn(), ManorInputs(), "Unbreakable Will", "11"); }),
                        "Cosmic Overload");
    }

    void mostRanksMatchesExhaustiveSearch() {
        Dice dice(8);
        for (int round = 0; round < 150; ++round) {
            ManorInputs inputs{dice.between(12, 60), dice.between(0, 6000)};
            for (const char* name : {"A", "B", "C", "D"}) {
                inputs.upgrades.push_back({name, dice.between(0, 3), 0, dice.between(0, 4) > 0,
                                           dice.between(0, 400), 0, dice.between(0, 150), dice.between(2, 6)});
            }
            const Order order = manorOf(inputs).mostRanks();
            const auto [ranks, saving] = exhaustive(inputs, 0, 0, 0);
            QCOMPARE(order.ranks, ranks);
            QCOMPARE(order.price + order.labor, Number(-saving));
        }
    }

    void sheetsAreReadAsSpreadsheetsSaveThem() {
        const ManorInputs plain =
            imported("name,owned,base_price,step\nSauna,4,1500,50\n\"Ranger, class\",0,900,\n");
        QCOMPARE(ManorInputs(plain).entry("Ranger, class").price, 900);
        QVERIFY(imported("My manor;;;\n;;;\nSTEP;Upgrade;Base price;Ranks;Note\n50,00;sauna;1.500;4;x\n\n?;Ranger, "
                         "class;900;;") == plain);
        QVERIFY(imported("Name\tOwned\tBase price\tStep\n Sauna \t4\t1,500\t50\nRanger, class\t0\t0.9K\tunknown") ==
                plain);
        QCOMPARE(imported("name,owned,price now,price after\nSauna,4,1980,2040").entry("Sauna").priceAt(0), 1500);
        QVERIFY(withSpreadsheetImported(Rulebook::builtIn(), plain, "name,owned,step,price\nSauna,,,\nTotal,4,50,9")
                    .inputs == plain);
        VERIFY_CONTAINS(refusal([] { imported("name,step\nGym,1\n\nSauna,lots"); }), "line 4: step: ");
        VERIFY_CONTAINS(refusal([] { imported("name,step\nGym,1,500"); }), "line 2: This row has more cells");
        VERIFY_CONTAINS(refusal([] { imported("name,step\nGym,1\ngym,2"); }), "line 3: ");
        VERIFY_CONTAINS(refusal([] { imported("a,b\n1,2"); }), "No heading");
    }

    void whatIsExportedOrSavedComesBackWhole() {
        Profile profile;
        profile.manor = edited({50}, "=Knight \"1\"",
                               {"owned", "2", "next_price", "700", "effect", "+1; more", "base_cap", "3"});
        profile.manor =
            edited(profile.manor, "Sauna", {"base_price", "5", "step", "7", "basket", "2", "chosen", "no"});
        QVERIFY(imported(writeTable(spreadsheetTable(manorOf(profile.manor)), OutputFormat::Csv, NumberFormat())) ==
                profile.manor);
        profile.cavern = {cavern::Settings{3, 4, 5, 6, 7, 8}, {{"mine", "#.#"}}};
        QVERIFY(NamedProfile::fromJson(Json::parse(NamedProfile{{}, profile}.toJson().serialise())).profile ==
                profile);
    }
};

TOWER_SUITE(ManorTest)

} // namespace tower::manor

#include "manor_test.moc"
