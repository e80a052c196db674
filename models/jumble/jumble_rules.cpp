#include "models/jumble/jumble_rules.h"

namespace tower {

JumbleRules::JumbleRules(const Rulebook& rules)
    : book(rules), arcade(rules), leastRun(rules.rule("jumble.least_run").count()) {
    const Rule& rule = rules.rule("jumble.tiles");
    for (const ListRow& row : rule.rows) {
        const QStringList paid{"tokens", "resources", "cards", "modules"};
        const auto pays =
            static_cast<Prize::Kind>(prizeKindIds().indexOf(paid.at(choiceIn(rule, row, "pays", paid))));
        tiles.push_back(
            {row.labels["id"], pays, *row.number("weight"), *row.number("amount"), row.count("reward") != 0, &row});
    }
}

std::vector<Number> JumbleRules::weights(qint64 wager, const Skills& skills,
                                         const QMap<QString, qint64>& base) const {
    std::vector<Number> weights;
    weights.reserve(tiles.size());
    for (const JumbleTile& tile : tiles) {
        const Number luck = wagerLuck(book, arcade, wager, skills, tile.pays >= Prize::Kind::Card);
        weights.push_back((base.contains(tile.id) ? base[tile.id] : tile.weight) * (tile.isReward ? luck : 1));
    }
    return weights;
}

std::vector<RowPayout> JumbleRules::payouts(const JumbleGame& game, qint64 wager, const Skills& skills,
                                            Winnings won, Random& random) const {
    std::vector<RowPayout> rows;
    for (int row = 0; row < jumbleSide; ++row) {
        const IconRun run = game.longestRun(row);
        if (!rowPays(row, skills[Skill::ExtendedPossibilities]) || run.length < leastRun) {
            continue;
        }
        const JumbleTile& tile = tiles.at(run.icon);
        std::vector<Prize> prizes;
        for (int count = 0;
             tile.pays >= Prize::Kind::Card && count < payFor(tile, run.length, wager, skills).amount; ++count) {
            const auto prize = tile.pays == Prize::Kind::Card
                                   ? arcade.drawCard(ArcadeGame::Jumble, 0, won.cards, random)
                                   : nextModule(book, ArcadeGame::Jumble, won);
            if (prize) {
                won.add(prizes.emplace_back(*prize));
            }
        }
        if (prizes.empty()) {
            JumbleTile inTokens = tile;
            inTokens.pays = tile.pays == Prize::Kind::Resources ? tile.pays : Prize::Kind::Tokens;
            prizes.push_back(payFor(inTokens, run.length, wager, skills));
        }
        rows.push_back({run, std::move(prizes)});
    }
    return rows;
}

Prize JumbleRules::payFor(const JumbleTile& tile, int length, qint64 wager, const Skills& skills) const {
    return tile.pays >= Prize::Kind::Card
               ? Prize{ArcadeGame::Jumble, tile.pays, length - leastRun + 1}
               : amountPrize(book, arcade, ArcadeGame::Jumble, tile.pays,
                             tile.amount * book.rule("jumble.run_factor")({length}), wager, skills);
}

ExpectedReturn JumbleRules::expectedReturn(const JumbleSetup& setup, qint64 wager, const Skills& skills) const {
    ExpectedReturn expected;
    for (size_t icon = 0; icon < tiles.size(); ++icon) {
        for (int length = leastRun; length <= jumbleSide; ++length) {
            expected.add(payFor(tiles[icon], length, wager, skills),
                         expectedRuns(setup, static_cast<Icon>(icon), length));
        }
    }
    return expected;
}

} // namespace tower
