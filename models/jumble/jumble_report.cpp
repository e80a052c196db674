#include "models/jumble/jumble_report.h"

#include "models/common/text.h"

#include <set>

namespace tower::jumble {
namespace {

struct OddsRow {
    JumbleSetup setup;
    qint64 games = 0;
    SimulatedOdds simulated;
};

Table oddsTable(const RulebookPtr& book, const std::shared_ptr<const std::vector<OddsRow>>& rows) {
    Table table{"jumble-odds", JumbleText::tr("By accuracy"), static_cast<int>(rows->size())};
    table.add("accuracy", JumbleText::tr("Accuracy %"),
              [=](int row, Why) -> Cell { return rowOf(*rows, row).setup.accuracy * 100; });
    const auto addExact = [&](const QString& key, const QString& title, int length) {
        table.add(
            key, title,
            [=](int row, Why why) -> Cell {
                if (why) {
                    why->insert(why->end(), {book->rule("jumble.tiles").cite(), book->rule("jumble.ring").cite(),
                                             book->rule("jumble.draw_order").cite()});
                }
                return exactChance(rowOf(*rows, row).setup, length, why);
            },
            Unit::Share);
    };
    const auto addSimulated = [&](const QString& key, const QString& title, Estimate SimulatedOdds::* event,
                                  Number Estimate::* figure) {
        table.add(
            key, title,
            [=](int row, Why why) -> Cell {
                if (why) {
                    why->push_back(
                        described(title,
                                  JumbleText::tr("From %1 simulated games, played just like the Jumble here. "
                                                 "The range is a 95% confidence interval (Wilson's).")
                                      .arg(rowOf(*rows, row).games),
                                  {book->rule("jumble.ring").cite()}));
                }
                return rowOf(*rows, row).simulated.*event.*figure;
            },
            Unit::Share);
    };
    addExact("exact", JumbleText::tr("A paying row"), rows->front().setup.leastStreak);
    addSimulated("simulated", JumbleText::tr("Simulated"), &SimulatedOdds::paying, &Estimate::share);
    addSimulated("low", JumbleText::tr("95% range, low"), &SimulatedOdds::paying, &Estimate::low);
    addSimulated("high", JumbleText::tr("95% range, high"), &SimulatedOdds::paying, &Estimate::high);
    addExact("five_exact", JumbleText::tr("Five in a row"), jumbleSide);
    addSimulated("five_simulated", JumbleText::tr("Five in a row, simulated"), &SimulatedOdds::five,
                 &Estimate::share);
    table.add("games", JumbleText::tr("Games"), [=](int row, Why) -> Cell { return rowOf(*rows, row).games; });
    table.notes += jumbleCaveat();
    return table;
}

Answer aimAnswer(const JumbleSetup& setup, const Table& table, int own, const NumberFormat& format) {
    const QString question = JumbleText::tr("What aiming is worth");
    const QString caveat = aimCaveat(setup.row, setup.extended);
    if (!setup.aim || !rowPays(setup.row, setup.extended)) {
        return {question, JumbleText::tr("Nothing"),
                setup.aim ? caveat : JumbleText::tr("Choose a tile to aim at."), table.reasonsFor("exact", own)};
    }
    return {
        question,
        JumbleText::tr("%1 → %2").arg(table.shown("five_exact", 0, format), table.shown("five_exact", own, format)),
        JumbleText::tr("The chance of five in a row, without and with aiming.") + u' ' + caveat,
        table.reasonsFor("five_exact", own)};
}

Answer returnAnswer(const JumbleRulesPtr& rules, const JumbleSetup& setup, qint64 wager,
                    const NumberFormat& format) {
    const arcade::ExpectedReturn expected = rules->expectedReturn(setup, wager, {});
    const QString question = JumbleText::tr("A wager of %1 resources returns").arg(format.amount(wager));
    return {question,
            JumbleText::tr("%1 resources").arg(format.amount(expected.resources.round())),
            (JumbleText::tr("On average: %1.").arg(expected.amountsText(format)) + u' ' +
             expected.collectiblesText(format))
                .trimmed(),
            [rules, question](Why why) {
                why->push_back(described(
                    question,
                    JumbleText::tr(
                        "We add up every possible win: its prize times how often a game has it in a paying row."),
                    {rules->book.rule("jumble.tiles").cite(), rules->book.rule("jumble.ring").cite()}));
            },
            "return",
            expected.resources / wager};
}

} // namespace

QString jumbleCaveat() {
    return JumbleText::tr(
        "The order of the draw is the wiki's. The tiles, their weights and what pays are our own, not "
        "the real game's.");
}

QString aimCaveat(int row, bool extended) {
    if (!rowPays(row, extended)) {
        return JumbleText::tr("Row %1 pays only with Extended Possibilities. Aim at row 2, 3 or 4.").arg(row + 1);
    }
    return row > 0 ? JumbleText::tr("The wiki confirms aiming only for the top row.") : QString();
}

Table jumblePayTable(const JumbleRulesPtr& rules, const IconSource& source, qint64 wager,
                     const arcade::Skills& skills) {
    Table table{"jumble-tiles", JumbleText::tr("Tiles"), static_cast<int>(rules->tiles.size())};
    table.addPlain("tile", JumbleText::tr("Tile"), rules->tiles,
                   [](const JumbleTile& tile) { return Label{tile.row->label("name")}; });
    table.add(
        "chance", JumbleText::tr("Our chance"), [=](int row, Why) -> Cell { return rowOf(source.chances(), row); },
        Unit::Share);
    for (int length = rules->leastStreak; length <= jumbleSide; ++length) {
        table.addPlain(
            QString("pay_%1").arg(length), JumbleText::tr("%1 in a row").arg(length), rules->tiles,
            [&](const JumbleTile& tile) { return Number(rules->payFor(tile, length, wager, skills).amount); });
    }
    table.addPlain("pays", JumbleText::tr("Paid in"), rules->tiles, [](const JumbleTile& tile) {
        switch (tile.pays) {
        case arcade::Prize::Kind::Resources:
            return Label{JumbleText::tr("Resources")};
        case arcade::Prize::Kind::Tokens:
            return Label{JumbleText::tr("Tokens")};
        case arcade::Prize::Kind::Card:
            return Label{JumbleText::tr("Cards")};
        default:
            return Label{JumbleText::tr("Modules")};
        }
    });
    return table;
}

Report jumbleReport(const RulebookPtr& book, const JumbleInputs& inputs, const NumberFormat& format,
                    Progress& progress) {
    const JumbleRulesPtr rules = compiled<JumbleRules>(book);
    JumbleSetup setup{IconSource(rules->weights(inputs.wager, {}, inputs.weights)), rules->leastStreak,
                      inputs.extended};
    setup.row = inputs.row - 1;
    for (size_t icon = 0; icon < rules->tiles.size(); ++icon) {
        if (rules->tiles[icon].id == inputs.aim) {
            setup.aim = static_cast<Icon>(icon);
        }
    }
    std::set<int> percents{inputs.accuracyPercent};
    for (int percent = 0; percent <= 100; percent += 10) {
        percents.insert(percent);
    }
    // The player's own accuracy is simulated with all the games, and each other accuracy with a tenth of them.
    const auto rows = std::make_shared<std::vector<OddsRow>>();
    const size_t tenthsInAll = 10 + (percents.size() - 1);
    double done = 0;
    for (const int percent : percents) {
        const bool own = percent == inputs.accuracyPercent;
        const qint64 games = own ? inputs.games : inputs.games / 10 + 1;
        const double from = done;
        done += (own ? 10.0 : 1.0) / static_cast<double>(tenthsInAll);
        setup.accuracy = Number(percent) / 100;
        rows->push_back({setup, games, simulateJumble(setup, games, inputs.seed ^ percent, progress, from, done)});
    }
    const auto own = static_cast<int>(std::distance(percents.begin(), percents.find(inputs.accuracyPercent)));
    Table table = oddsTable(book, rows);
    table.markedRow = own;
    table.prefer(Better::Higher, {"exact", "five_exact"});
    const auto beside = [&](const Estimate& estimate) {
        return JumbleText::tr("Simulated: %1 (95% sure: %2 to %3). The odds are our own.")
            .arg(format.percent(estimate.share), format.percent(estimate.low), format.percent(estimate.high));
    };
    Report report;
    report.answers = {{JumbleText::tr("Chance of a paying row"), table.shown("exact", own, format),
                       beside(rowOf(*rows, own).simulated.paying), table.reasonsFor("exact", own), "paying",
                       numberIn(table.column("exact").at(own))},
                      {JumbleText::tr("Chance of five in a row"), table.shown("five_exact", own, format),
                       beside(rowOf(*rows, own).simulated.five), table.reasonsFor("five_exact", own), "five",
                       numberIn(table.column("five_exact").at(own))},
                      aimAnswer(setup, table, own, format).as("aim"),
                      returnAnswer(rules, rowOf(*rows, own).setup, inputs.wager, format)};
    const Axis share{{}, Scale::Linear, Unit::Share};
    std::vector<Plot> plots{plotColumns(table, "accuracy", {"exact", "simulated"}, share),
                            plotColumns(table, "accuracy", {"five_exact", "five_simulated"}, share)};
    report.sections.push_back({std::move(table), std::move(plots), "accuracy", own, "exact"});
    return report;
}

} // namespace tower::jumble
