#include "models/adventure/cheats_report.h"

#include "models/adventure/route/route_advice.h"
#include "models/adventure/route/supplies.h"
#include "models/common/text.h"
#include "models/common/tokens_words.h"

namespace tower::adventure {
namespace {

Table allPricesTable(const CheatRulesPtr& rules) {
    Table table{"cheat-prices", CheatsText::tr("All four")};
    table.caption = CheatsText::tr("Prices of the cheats");
    for (const Cheat cheat : allCheats) {
        table.rowCount = std::max(table.rowCount, (*rules)[cheat].limit());
    }
    table.addCounter("level", CheatsText::tr("From level"));
    for (const Cheat cheat : allCheats) {
        table.add(cheatIds().at(static_cast<int>(cheat)), cheatName(cheat), [=](int level, Why why) {
            const CheatPrices& prices = (*rules)[cheat];
            return level < prices.limit() ? Cell(prices.price(level, why)) : Cell(Missing{});
        });
    }
    table.markPrices(cheatIds());
    return table;
}

Table shoppingTable(const CheatRulesPtr& rules, const CheatInputs& inputs) {
    Table table{"cheat-budget", CheatsText::tr("Your tokens"), static_cast<int>(allCheats.size())};
    const auto add = [&](const QString& key, const QString& title, const auto& cellOf) {
        table.add(key, title, [=](int row, Why why) -> Cell {
            const Cheat cheat = rowOf(allCheats, row);
            return cellOf((*rules)[cheat], inputs.owned[cheat], wantedLevel(*rules, inputs, cheat), why);
        });
    };
    using Prices = const CheatPrices&;
    const Number tokens = inputs.tokens;
    table.add("cheat", CheatsText::tr("Cheat"),
              [](int row, Why) -> Cell { return Label{cheatName(rowOf(allCheats, row)), cheatIds().at(row)}; });
    add("owned", CheatsText::tr("Owned"), [](Prices, int owned, int, Why) { return qint64(owned); });
    add("limit", CheatsText::tr("Limit"),
        [](Prices prices, int, int, Why why) { return prices.limitRule().whole({}, why); });
    add("next_cost", CheatsText::tr("Tokens for next level"), [](Prices prices, int owned, int, Why why) {
        return owned < prices.limit() ? Cell(prices.price(owned, why)) : Cell(Missing{});
    });
    add("wanted", CheatsText::tr("Target level"), [](Prices, int, int wanted, Why) { return qint64(wanted); });
    add("cost", CheatsText::tr("Tokens to target level"),
        [](Prices prices, int owned, int wanted, Why why) { return prices.cost(owned, wanted, why); });
    add("affordable", CheatsText::tr("Levels your tokens buy"), [tokens](Prices prices, int owned, int, Why why) {
        return qint64(prices.affordableLevel(owned, tokens, why) - owned);
    });
    add("affordable_cost", CheatsText::tr("Their cost in tokens"),
        [tokens](Prices prices, int owned, int, Why why) {
            return prices.cost(owned, prices.affordableLevel(owned, tokens), why);
        });
    table.prefer(Better::Higher, {"affordable"});
    table.markPersonal({"owned", "next_cost", "wanted", "cost", "affordable", "affordable_cost"});
    table.markPrices({"next_cost", "cost", "affordable_cost"});
    table.notes += CheatsText::tr("Each row spends all of your tokens on that one cheat.");
    return table;
}

QString moreOf(Cheat cheat, int amount) {
    const QStringList phrases{
        CheatsText::tr("%n more heart(s)", nullptr, amount), CheatsText::tr("%1 more armor").arg(amount),
        CheatsText::tr("%n more key(s)", nullptr, amount), CheatsText::tr("%n more bomb(s)", nullptr, amount)};
    return phrases.at(static_cast<int>(cheat));
}

std::vector<Answer> cheatAnswers(const CheatRulesPtr& rules, const CheatInputs& inputs,
                                 const NumberFormat& format) {
    const Cheat cheat = inputs.shown;
    const CheatPrices& prices = (*rules)[cheat];
    const int owned = inputs.owned[cheat];
    const int wanted = wantedLevel(*rules, inputs, cheat);
    const int affordable = prices.affordableLevel(owned, inputs.tokens);
    const Number cost = prices.cost(owned, wanted);
    const Number left = inputs.tokens - prices.cost(owned, affordable);
    const auto inTokens = [&](const Number& amount) { return tokensWords(amount, format); };

    Answer next{CheatsText::tr("The next level"), CheatsText::tr("At the limit"),
                CheatsText::tr("This cheat ends at level %1.").arg(prices.limit()),
                [=](Why why) { (*rules)[cheat].limitRule()({}, why); }};
    if (owned < prices.limit()) {
        next.headline = inTokens(prices.price(owned));
        next.detail = CheatsText::tr("Level %1 of %2. All remaining levels cost %3.")
                          .arg(owned + 1)
                          .arg(prices.limit())
                          .arg(inTokens(prices.cost(owned, prices.limit())));
        next.explain = [=](Why why) { (*rules)[cheat].price(owned, why); };
    }
    const QString id = cheatIds().at(static_cast<int>(cheat));
    return {
        {moreOf(cheat, (wanted - owned) * prices.gain()), inTokens(cost),
         CheatsText::tr("From level %1 to %2.").arg(owned).arg(wanted) + u' ' +
             (cost <= inputs.tokens ? CheatsText::tr("You have enough.")
                                    : CheatsText::tr("You are %1 short.").arg(inTokens(cost - inputs.tokens))),
         [=](Why why) { (*rules)[cheat].cost(owned, wanted, why); },
         QString("buy %1 %2").arg(wanted - owned).arg(id), -cost},
        {CheatsText::tr("With %1 you can buy").arg(tower::tokensWords(format.amount(inputs.tokens))),
         CheatsText::tr("%n level(s)", nullptr, affordable - owned),
         CheatsText::tr("Up to level %1, with %2 left over.")
             .arg(affordable)
             .arg(tower::tokensWords(format.amount(left))),
         [=](Why why) { (*rules)[cheat].affordableLevel(owned, inputs.tokens, why); }, "affordable " + id,
         affordable - owned},
        next.as("next " + id),
    };
}

/// Says how many levels of the cheat the player's plan wants.
Answer verdictAnswer(const RulebookPtr& book, const AdventureInputs& inputs, const NumberFormat& format) {
    const Cheat cheat = inputs.cheats.shown;
    const RouteAdvice advice = adviseRoute(book, inputs);
    const Route* route = advice.furthestRoute();
    Verdict verdict;
    if (cheat == Cheat::Key || cheat == Cheat::Bombs) {
        verdict = verdictsFor(book, inputs, route).at(cheat == Cheat::Key ? 0 : 1);
    } else if (route) {
        verdict.levels = cheat == Cheat::Hearts ? route->purchase.hearts : route->purchase.armor;
        verdict.cost = advice.planner->purchases().costOf(cheat, verdict.levels);
        verdict.reason = CheatsText::tr("The Plan page has your cheapest way to distance %1.").arg(route->target);
    } else {
        verdict.reason = CheatsText::tr("The Plan page says why.");
    }
    const QString price = verdict.levels == 0
                              ? QString()
                              : CheatsText::tr("That costs %1.").arg(tokensWords(verdict.cost, format)) + u' ';
    return {CheatsText::tr("For your plan"),
            verdictWords(verdict),
            price + verdict.reason,
            {},
            "verdict " + cheatIds().at(static_cast<int>(cheat))};
}

/// Shows one cheat from just below the player's level to just past what they want or can pay. All its levels would
/// span so many powers of ten that these look flat.
Plot nearbyPrices(const CheatRules& rules, const CheatInputs& inputs, const Table& byLevel) {
    constexpr int margin = 3;
    const Cheat cheat = inputs.shown;
    const int owned = inputs.owned[cheat];
    const int highest =
        std::max(wantedLevel(rules, inputs, cheat), rules[cheat].affordableLevel(owned, inputs.tokens));
    return cropped(plotColumns(byLevel, "level", {"cost"}, {{}, Scale::Log}), std::max(0, owned - margin),
                   std::min(highest + margin, byLevel.rowCount - 1));
}

} // namespace

int wantedLevel(const CheatRules& rules, const CheatInputs& inputs, Cheat cheat) {
    return std::min(inputs.owned[cheat] + inputs.more[cheat], rules[cheat].limit());
}

Table cheatTable(const RulebookPtr& book, Cheat cheat, int first, int last) {
    const CheatRulesPtr rules = compiled<CheatRules>(book);
    Table table{"cheat-" + cheatIds().at(static_cast<int>(cheat)), CheatsText::tr("By level"), last - first + 1};
    table.rowKey = "next_level";
    table.caption = CheatsText::tr("Cheat: %1").arg(cheatName(cheat));
    table.addCounter("level", CheatsText::tr("From level"), first);
    table.addCounter("next_level", CheatsText::tr("To level"), first + 1);
    table.add("cost", CheatsText::tr("Price in tokens"),
              [=](int row, Why why) -> Cell { return (*rules)[cheat].price(first + row, why); });
    table.add("total", CheatsText::tr("Total tokens from level 0"),
              [=](int row, Why why) -> Cell { return (*rules)[cheat].cost(0, first + row + 1, why); });
    table.markPrices({"cost", "total"});
    table.notes +=
        CheatsText::tr("%1 cheat, in tokens. A total includes the price in its own row.").arg(cheatName(cheat));
    return table;
}

Report cheatsReport(const RulebookPtr& book, const AdventureInputs& adventure, const NumberFormat& format) {
    const CheatRulesPtr rules = compiled<CheatRules>(book);
    const CheatInputs& inputs = adventure.cheats;
    for (const Cheat cheat : allCheats) {
        (*rules)[cheat].requireLevel(inputs.owned[cheat]);
    }
    const Cheat cheat = inputs.shown;
    const int owned = inputs.owned[cheat];
    const int last = (*rules)[cheat].limit() - 1;

    Table byLevel = cheatTable(book, cheat, 0, last);
    byLevel.add("from_owned", CheatsText::tr("Tokens from your level"), [=](int level, Why why) {
        return level < owned ? Cell(Missing{CheatsText::tr("owned")})
                             : Cell((*rules)[cheat].cost(owned, level + 1, why));
    });
    byLevel.markPrices({"from_owned"});
    byLevel.markPersonal({"from_owned"});
    Table all = allPricesTable(rules);
    Plot plot = plotColumns(all, "level", cheatIds(), {CheatsText::tr("Price in tokens"), Scale::Log});
    Plot nearby = nearbyPrices(*rules, inputs, byLevel);
    for (Plot* each : {&plot, &nearby}) {
        each->marks.push_back(personal({CheatsText::tr("your tokens"), std::nullopt, inputs.tokens}));
        if (owned <= last) {
            each->marks.push_back(personal({CheatsText::tr("next"), owned, (*rules)[cheat].price(owned)}));
        }
    }
    const int focus = std::clamp(wantedLevel(*rules, inputs, cheat) - 1, std::min(owned, last), last);

    Report report{cheatAnswers(rules, inputs, format), {}};
    report.answers.push_back(verdictAnswer(book, adventure, format));
    report.sections.push_back({std::move(byLevel), {nearby}, "level", focus, "from_owned"});
    report.sections.push_back({std::move(all), {plot}, "level", focus, cheatIds().at(static_cast<int>(cheat))});
    report.sections.push_back({shoppingTable(rules, inputs), {plot}, {}, static_cast<int>(cheat), "affordable"});
    return report;
}

} // namespace tower::adventure
