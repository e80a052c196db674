#include "app/commands/shared_flags.h"
#include "models/arcade/wagers.h"
#include "models/common/text.h"
#include "models/jumble/jumble_inputs.h"
#include "models/jumble/jumble_report.h"
#include "models/storage/fields.h"
#include "models/wheel/lucky_wheel.h"

#include <numeric>

namespace tower {
namespace {

Flag wagerFlag() {
    return {"wager", "N", CommandText::tr("The resources wagered. The least allowed by default.")};
}

qint64 readWager(const Arguments& arguments, const Rulebook& book) {
    const int least = book.rule("arcade.wager.least").count();
    return arguments.countOr("wager", least, least, book.rule("arcade.wager.most").count());
}

QStringList readRing(const QString& text) {
    QStringList names = listItems(text);
    for (QString& name : names) {
        name = name.trimmed();
    }
    if (names.size() != jumble::ringLength || names.contains(QString())) {
        throw InputError(Cause::Syntax, CommandText::tr("A ring has %1 names, none of them empty; this one has %2.")
                                            .arg(jumble::ringLength)
                                            .arg(names.size() - names.count(QString())));
    }
    return names;
}

Table runJumbleDraw(const Arguments& arguments, const RulebookPtr& /*book*/) {
    const QStringList names = arguments.read("ring", readRing);
    jumble::Ring ring{};
    std::iota(ring.begin(), ring.end(), jumble::Icon(0));
    jumble::JumbleGame game(ring);
    Table table{"jumble-draw", CommandText::tr("Jumble"), jumble::jumbleSide};
    for (int column = 0; column < jumble::jumbleSide; ++column) {
        game.stop();
        table.add(QString("c%1").arg(column + 1), CommandText::tr("Stop %1").arg(column + 1),
                  [=](int row, Why) -> Cell { return Label{names[game.at(row, column)]}; });
    }
    return table;
}

jumble::JumbleSetup readSetup(const Arguments& arguments, const jumble::JumbleRules& rules) {
    QStringList names;
    std::vector<Number> weights;
    if (!arguments.has("weights")) {
        weights = rules.weights(readWager(arguments, rules.book), {});
        for (const jumble::JumbleTile& tile : rules.tiles) {
            names += tile.id.toLower();
        }
    } else {
        for (const auto& item : arguments.readList("weights", namedItems)) {
            names += item.first.toLower();
            weights.push_back(within("--weights: " + item.first, [&] { return readAmount(item.second); }));
        }
    }
    jumble::JumbleSetup setup{within("--weights", [&] { return jumble::IconSource(weights); }), rules.leastStreak,
                              arguments.has("extended")};
    setup.row = arguments.countOr("row", jumble::JumbleInputs().row, 1, jumble::jumbleSide) - 1;
    if (arguments.has("aim")) {
        setup.aim = arguments.choice<jumble::Icon>("aim", names);
        setup.accuracy = arguments.amount("accuracy");
        if (setup.accuracy > 1) {
            throw InputError(Cause::OutOfRange, CommandText::tr("--accuracy runs from 0 to 1, so 75% is 0.75."));
        }
    }
    return setup;
}

Table runJumbleOdds(const Arguments& arguments, const RulebookPtr& book) {
    const jumble::JumbleSetup setup = readSetup(arguments, *compiled<jumble::JumbleRules>(book));
    Progress progress;
    const jumble::SimulatedOdds odds = jumble::simulateJumble(
        setup, arguments.count("games", 1, jumble::mostJumbleGames), readSeed(arguments), progress);
    Table table{"jumble-odds", CommandText::tr("Jumble")};
    table.summary = {
        {"exact", CommandText::tr("Chance of a paying row"), jumble::exactChance(setup, setup.leastStreak)},
        {"simulated", CommandText::tr("Simulated"), odds.paying.share},
        {"low", CommandText::tr("95% range, low"), odds.paying.low},
        {"high", CommandText::tr("95% range, high"), odds.paying.high},
        {"five_exact", CommandText::tr("Chance of five in a row"), jumble::exactChance(setup, jumble::jumbleSide)},
        {"five_simulated", CommandText::tr("Simulated"), odds.five.share}};
    table.notes += jumble::jumbleCaveat();
    if (setup.aim && !jumble::rowPays(setup.row, setup.extended)) {
        table.notes += CommandText::tr("Row %1 pays only with --extended. Aim at another with --row 2, 3 or 4.")
                           .arg(setup.row + 1);
        table.verdictKeys += notesKey;
    } else if (setup.aim && setup.row > 0) {
        table.notes += jumble::aimCaveat(setup.row, setup.extended);
    }
    if (!arguments.has("weights")) {
        const arcade::ExpectedReturn expected =
            compiled<jumble::JumbleRules>(book)->expectedReturn(setup, readWager(arguments, *book), {});
        table.summary.push_back(
            {"expected_resources", CommandText::tr("Resources won on average"), expected.resources});
        table.summary.push_back({"expected_tokens", CommandText::tr("Tokens won on average"), expected.tokens});
    }
    return table;
}

Table runWheelOdds(const Arguments& arguments, const RulebookPtr& book) {
    arcade::Wallet wallet;
    wallet.wheelSeed = arguments.has("seed") ? readSeed(arguments) : 0;
    arguments.readList("skills", [&](const QStringList& names) {
        for (const QString& name : names) {
            wallet.skills[static_cast<arcade::Skill>(readChoice(name, arcade::skillIds()))] = true;
        }
    });
    return wheel::LuckyWheel(book, wallet, readWager(arguments, *book)).oddsTable();
}

} // namespace

QList<Command> arcadeCommands() {
    return {
        {"jumble-draw",
         CommandText::tr("The board that five stops make of a ring standing still."),
         {{"ring", "A,B,...", CommandText::tr("25 names, the last icon last.")}},
         runJumbleDraw},
        {"jumble-odds",
         CommandText::tr("The chance of a paying row in Jumble: exact, and simulated."),
         {Flag{"weights", "name=W,...", CommandText::tr("Tiles and their weights. The rulebook's by default.")}
              .repeatable(),
          wagerFlag().notWith({"weights"}),
          {"extended", {}, CommandText::tr("With Extended Possibilities.")},
          {"aim", "NAME", CommandText::tr("The tile that each stop aims at.")},
          Flag{"accuracy", "P", CommandText::tr("The chance, from 0 to 1, that the aim succeeds.")}.onlyWith("aim"),
          Flag{"row", "N", CommandText::tr("The row aimed at, from 1 at the top to 5. The middle one by default.")}
              .onlyWith("aim"),
          {"games", "N", CommandText::tr("How many games to simulate.")},
          seedFlag()},
         runJumbleOdds},
        {"wheel-odds",
         CommandText::tr("The chance of each segment of the Lucky Wheel, with nothing won yet."),
         {wagerFlag(), Flag{"skills", "A,B,...", arcade::skillIds().join(", ")}.repeatable(), seedFlag()},
         runWheelOdds},
    };
}

} // namespace tower
