#include "models/manor/manor_report.h"

#include "models/common/text.h"

#include <algorithm>

namespace tower::manor {
namespace {

Missing unknown() {
    return {ManorText::tr("unknown")};
}

/// A table with a row for each upgrade.
class UpgradeRows {
public:
    UpgradeRows(ManorPtr manor, const QString& name, const QString& title)
        : table{name, title, static_cast<int>(manor->upgrades().size())}, m_manor(std::move(manor)) {
        addEditable("name", ManorText::tr("Upgrade"),
                    [](const Manor&, const Upgrade& each, Why) { return Label{each.shownName(), each.name}; });
    }

    template <typename CellOf>
    void add(const QString& key, const QString& title, CellOf cellOf) {
        table.add(key, title, [manor = m_manor, cellOf](int row, Why why) -> Cell {
            return cellOf(*manor, rowOf(manor->upgrades(), row), why);
        });
    }

    template <typename CellOf>
    void addEditable(const QString& key, const QString& title, CellOf cellOf) {
        add(key, title, cellOf);
        table.columns.back().isEditable = true;
    }

    void addOwned() {
        addEditable("owned", ManorText::tr("Owned"),
                    [](const Manor&, const Upgrade& each, Why) { return each.owned; });
    }

    Table table;

private:
    ManorPtr m_manor;
};

Table detailsTable(const ManorPtr& manor) {
    UpgradeRows rows(manor, "manor-details", ManorText::tr("Details"));
    const auto addField = [&](const QString& key, const QString& title, Cell (*cellOf)(const Upgrade&)) {
        rows.addEditable(key, title, [cellOf](const Manor&, const Upgrade& each, Why) { return cellOf(each); });
    };
    using Each = const Upgrade&;
    addField("base_price", ManorText::tr("Base price"),
             [](Each each) { return cellOr(each.priceAt(0), unknown()); });
    addField("step", ManorText::tr("Price step"), [](Each each) { return cellOr(each.step, unknown()); });

    addField("soul_item", ManorText::tr("Soul Shop item"), [](Each each) {
        return each.item.isEmpty() ? Cell(unknown()) : Label{ruleText(each.item), each.item};
    });
    addField("increment", ManorText::tr("Cap per item rank"),
             [](Each each) { return cellOr(each.increment, unknown()); });
    rows.table.notes +=
        ManorText::tr("For each upgrade, enter the Soul Shop item that raises its cap, and how many "
                      "ranks each rank of that item adds.");
    return rows.table;
}

Plot laborPlot(const Manor& manor, qint64 ranks) {
    constexpr qint64 leastShown = 100;
    constexpr qint64 points = 200;
    const qint64 last = std::max(leastShown, (manor.level() + ranks) * 5 / 4);
    Series labor{ManorText::tr("Labor Cost"), {}};
    for (qint64 level = 0; level <= last; level += 1 + last / points) {
        labor.points.push_back({level, manor.laborAt(level)});
    }
    Plot plot{{ManorText::tr("Manor level")},
              {ManorText::tr("Gold")},
              {labor},
              {personal({ManorText::tr("now"), manor.level(), manor.laborAt(manor.level())})}};
    if (ranks > 0) {
        plot.marks.push_back(
            personal({ManorText::tr("after"), manor.level() + ranks, manor.laborAt(manor.level() + ranks)}));
    }
    return plot;
}

Report reportOf(const ManorPtr& manor, const NumberFormat& format, std::vector<Answer> answers,
                std::vector<Section> sections, qint64 ranks = 0) {
    const qint64 level = manor->level();
    answers.insert(answers.begin(),
                   {ManorText::tr("Labor Cost at level %1").arg(format.count(level)),
                    ManorText::tr("%1 gold").arg(format.count(manor->laborAt(level))),
                    ManorText::tr("It is added to every price. After one more rank it is %1 gold.")
                        .arg(format.count(manor->laborAt(level + 1))),
                    [manor](Why why) { manor->laborAt(manor->level(), why); }, "labor", -manor->laborAt(level)});
    return {std::move(answers), std::move(sections), laborPlot(*manor, ranks)};
}

QString missingText(const QStringList& missing) {
    constexpr qsizetype mostNamed = 4;
    return ManorText::tr("Missing: %1.")
        .arg(missing.mid(0, mostNamed).join(", ") + (missing.size() > mostNamed ? ", …" : ""));
}

Answer laborAnswer(const ManorPtr& manor, qint64 ranks, const NumberFormat& format) {
    return {ManorText::tr("Labor for the next %n rank(s)", nullptr, static_cast<int>(ranks)),
            ManorText::tr("%1 gold").arg(format.price(manor->laborFor(ranks))),
            ManorText::tr("The same whichever upgrades you buy."),
            [manor, ranks](Why why) { manor->laborFor(ranks, 0, why); },
            "next labor",
            -manor->laborFor(ranks)};
}

Answer totalAnswer(const ManorPtr& manor, const QString& question, const Order& order, bool isComplete,
                   const NumberFormat& format) {
    const QString total = format.price(order.price + order.labor);
    return {question,
            (isComplete ? ManorText::tr("%1 gold") : ManorText::tr("At least %1 gold")).arg(total),
            isComplete ? ManorText::tr("%1 gold for the upgrades, %2 gold for labor.")
                             .arg(format.amount(order.price), format.amount(order.labor))
                       : ManorText::tr("%1 gold for the upgrades with known prices, %2 gold for labor.")
                                 .arg(format.amount(order.price), format.amount(order.labor)) +
                             u' ' + missingText(order.missing),
            [=](Why why) {
                why->push_back(worked(question, "prices + labor", {{"prices", order.price}, {"labor", order.labor}},
                                      recorded([&](Why parts) { manor->laborFor(order.ranks, 0, parts); })));
                why->back().remark = ManorText::tr("Every rank costs its own price, and the Labor Cost on top.");
            },
            QString("total %1").arg(order.ranks),
            isComplete ? std::optional(-order.price - order.labor) : std::nullopt};
}

} // namespace

Table upgradesTable(const ManorPtr& manor) {
    UpgradeRows rows(manor, "manor-upgrades", ManorText::tr("Upgrades"));
    rows.addOwned();
    const auto price = [](qint64 purchases) {
        return [=](const Manor& whole, const Upgrade& each, Why why) {
            return cellOr(whole.shownPrice(each, purchases, why),
                          each.price && purchases == 0 ? Missing{ManorText::tr("needs a second price")}
                                                       : unknown());
        };
    };
    const auto cap = [](qint64 rank) {
        return [=](const Manor& whole, const Upgrade& each, Why why) {
            return cellOr(whole.capAt(each, rank, why), unknown());
        };
    };
    rows.addEditable("next_price", ManorText::tr("Price now"), price(0));
    rows.addEditable("price_after", ManorText::tr("Price after"), price(1));
    rows.addEditable("base_cap", ManorText::tr("Base cap"), cap(0));
    rows.add("soul_cap", ManorText::tr("Cap at Soul Shop rank %1").arg(manor->soulLimit(false)),
             cap(manor->soulLimit(false)));
    rows.add("overload_cap", ManorText::tr("Cap with Cosmic Overload"), cap(manor->soulLimit(true)));
    rows.addEditable("effect", ManorText::tr("Effect a rank"),
                     [](const Manor&, const Upgrade& each, Why) { return Label{each.effect}; });
    return rows.table;
}

Table orderTable(const ManorPtr& manor, const Order& order, bool isBasket) {
    UpgradeRows rows(manor, isBasket ? "manor-basket" : "manor-gold",
                     isBasket ? ManorText::tr("Basket") : ManorText::tr("Most ranks"));
    Table& table = rows.table;
    if (!isBasket) {
        rows.addEditable("chosen", ManorText::tr("Consider"),
                         [](const Manor&, const Upgrade& each, Why) { return each.chosen; });
    }
    rows.addOwned();
    rows.add("cap", ManorText::tr("Your cap"), [](const Manor& whole, const Upgrade& each, Why why) {
        return cellOr(whole.capNow(each, why), unknown());
    });
    using Line = const Order::Line&;
    table.addPlain(isBasket ? "basket" : "buy", isBasket ? ManorText::tr("In the basket") : ManorText::tr("Buy"),
                   order.lines, &Order::Line::ranks);
    table.columns.back().isEditable = isBasket;
    const auto addCost = [&](const QString& key, const QString& title, auto costOf) {
        table.addPlain(key, title, order.lines, [&](Line line) {
            return line.ranks == 0 ? Cell(Missing{}) : cellOr(costOf(line), unknown());
        });
    };
    addCost("prices", ManorText::tr("Prices in gold"), [](Line line) { return line.price; });
    addCost("labor", ManorText::tr("Labor in gold"), [](Line line) { return std::optional(line.labor); });
    addCost("total", ManorText::tr("Total in gold"),
            [](Line line) { return line.price ? std::optional(*line.price + line.labor) : std::nullopt; });
    const bool isPriced = !isBasket || order.missing.isEmpty();
    table.summary = {
        {"ranks", ManorText::tr("Ranks"), order.ranks},
        {"prices", ManorText::tr("Prices"), isPriced ? Cell(order.price) : unknown()},
        {"labor", ManorText::tr("Labor in gold"), order.labor},
        {"total", ManorText::tr("Total in gold"), isPriced ? Cell(order.price + order.labor) : unknown()}};
    if (!order.missing.isEmpty()) {
        table.notes += ManorText::tr("Missing: %1.").arg(order.missing.join(", "));
    }
    if (isBasket) {
        for (const Upgrade& upgrade : manor->upgrades()) {
            const auto cap = manor->capNow(upgrade);
            if (cap && upgrade.basket > 0 && upgrade.owned + upgrade.basket > *cap) {
                table.notes +=
                    ManorText::tr("%1 would pass its cap of %2.").arg(upgrade.shownName(), QString::number(*cap));
            }
        }
    }
    if (!table.notes.isEmpty()) {
        table.verdictKeys = {notesKey};
    }
    return table;
}

Report upgradesReport(const ManorPtr& manor, const NumberFormat& format) {
    constexpr qint64 someRanks = 10;
    Table upgrades = upgradesTable(manor);
    upgrades.notes +=
        ManorText::tr("Set the level and the ranks owned. Then type the price that the game shows now, "
                      "and the one after a purchase.");
    const auto priced =
        std::ranges::count_if(manor->upgrades(), [](const Upgrade& each) { return each.price && each.step; });
    return reportOf(
        manor, format,
        {laborAnswer(manor, someRanks, format),
         {ManorText::tr("Prices known"), ManorText::tr("%1 of %2").arg(priced).arg(manor->upgrades().size()),
          ManorText::tr("They are not in our sources, so type them in from your game."),
          [manor](Why why) { why->push_back(manor->book().rule("manor.price").cite()); }, "prices known"}},
        {{std::move(upgrades), {}, {}, 0, "next_price"}, {detailsTable(manor), {}, {}, 0, "base_price"}});
}

Report basketReport(const ManorPtr& manor, const NumberFormat& format) {
    const Order order = manor->basket();
    Answer total =
        totalAnswer(manor, ManorText::tr("%n rank(s) in the basket", nullptr, static_cast<int>(order.ranks)), order,
                    order.missing.isEmpty(), format);
    if (order.ranks == 0) {
        total.detail = ManorText::tr("Type the ranks that you want into the table.");
    }
    const Number left = manor->inputs().gold - order.price - order.labor;
    const bool isPriced = order.missing.isEmpty();
    QString amountWords = ManorText::tr("%1 gold");
    if (!isPriced) {
        amountWords = left < 0 ? ManorText::tr("At least %1 gold") : ManorText::tr("At most %1 gold");
    }
    const Answer goldLeft{
        left < 0 ? ManorText::tr("Gold that you lack") : ManorText::tr("Gold left"),
        amountWords.arg(left < 0 ? format.price(-left) : format.amount(left)),
        ManorText::tr("You have %1 gold.").arg(format.amount(manor->inputs().gold)),
        [=](Why why) {
            why->push_back(
                worked(ManorText::tr("Gold left"), "gold - prices - labor",
                       {{"gold", manor->inputs().gold}, {"prices", order.price}, {"labor", order.labor}}));
            why->back().remark = ManorText::tr("This is your gold after paying for the basket, labor included.");
        },
        "gold left",
        isPriced ? std::optional(left) : std::nullopt};
    Table table = orderTable(manor, order, true);
    table.notes.removeIf([&](const QString& note) { return note == missingText(order.missing); });
    return reportOf(manor, format, {total, goldLeft}, {{std::move(table), {}, {}, 0, "basket"}}, order.ranks);
}

Report goldReport(const ManorPtr& manor, const NumberFormat& format) {
    const Order order = manor->mostRanks();
    const auto ranks = static_cast<int>(order.ranks);
    const bool anyChosen = std::ranges::any_of(manor->upgrades(), &Upgrade::chosen);
    QString detail;
    if (!anyChosen) {
        detail = ManorText::tr("Type some prices under Upgrades, then choose which to consider.");
    } else if (order.missing.isEmpty()) {
        detail = ManorText::tr("No choice among these buys more.");
    } else {
        detail = missingText(order.missing);
    }
    const Answer most{
        ManorText::tr("%1 gold buys").arg(format.amount(manor->inputs().gold)),
        order.missing.isEmpty() ? ManorText::tr("%n rank(s)", nullptr, ranks)
                                : ManorText::tr("At least %n rank(s)", nullptr, ranks),
        detail,
        [](Why why) {
            why->push_back(described(ManorText::tr("Most ranks"),
                                     ManorText::tr("Labor depends only on the number of ranks, and no price falls. "
                                                   "So buying the cheapest next rank each time is best.")));
        },
        "ranks",
        ranks};
    return reportOf(manor, format, {most, totalAnswer(manor, ManorText::tr("They cost"), order, true, format)},
                    {{orderTable(manor, order, false), {}, {}, 0, "chosen"}}, order.ranks);
}

Report soulShopReport(const ManorPtr& manor, const NumberFormat& format) {
    const Rule& items = manor->book().rule("manor.soul.items");
    const auto rankOf = [manor, &items](int row) {
        return manor->inputs().soulRanks.value(rowOf(items.rows, row).labels["name"]);
    };
    Table table{"manor-souls", ManorText::tr("Soul Shop"), static_cast<int>(items.rows.size())};
    table.addPlain("name", ManorText::tr("Item"), items.rows,
                   [](const ListRow& row) { return Label{row.label("name"), row.labels["name"]}; });
    table.addPlain("rank", ManorText::tr("Rank"), table.allRows(), rankOf);
    table.columns.back().isEditable = true;
    const auto addSouls = [&](const QString& key, const QString& title, std::optional<qint64> target) {
        table.add(key, title, [=](int row, Why why) -> Cell {
            const qint64 wanted =
                target.value_or(std::min(rankOf(row) + 1, manor->soulLimit(manor->inputs().overload)));
            return wanted > rankOf(row)
                       ? Cell(PriceCurve(manor->book().rule("manor.soul.cost")).cost(rankOf(row), wanted, why))
                       : Missing{};
        });
    };
    addSouls("next_cost", ManorText::tr("Souls for the next rank"), std::nullopt);
    for (const bool overload : {false, true}) {
        addSouls(overload ? "overload_cost" : "full_cost",
                 ManorText::tr("Souls to rank %1").arg(manor->soulLimit(overload)), manor->soulLimit(overload));
    }
    table.markPrices({"next_cost", "full_cost", "overload_cost"});
    const bool overload = manor->inputs().overload;
    const Rule& price = manor->book().rule("manor.soul.overload_cost");
    Number souls;
    for (const Cell& cell : table.column(overload ? "overload_cost" : "full_cost").cells) {
        souls += numberIn(cell).value_or(0);
    }
    return reportOf(manor, format,
                    {{ManorText::tr("All items to rank %1").arg(manor->soulLimit(overload)),
                      ManorText::tr("%1 souls").arg(format.price(souls)),
                      {},
                      {},
                      QString("souls %1").arg(manor->soulLimit(overload)),
                      -souls},
                     {ManorText::tr("Cosmic Overload"),
                      overload ? ManorText::tr("Owned") : ManorText::tr("%1 souls").arg(format.price(price())),
                      ManorText::tr("It opens the ranks up to %1.").arg(manor->soulLimit(true)),
                      [manor, &price](Why why) { price({}, why); }, "overload"}},
                    {{std::move(table), {}, {}, 0, "rank"}});
}

} // namespace tower::manor
