#include "models/jumble/jumble_rules.h"

namespace tower::jumble {

JumbleRules::JumbleRules(const Rulebook& rules)
    : book(rules), arcade(rules), leastStreak(rules.rule("jumble.least_run").count()) {
    const Rule& rule = rules.rule("jumble.tiles");
    for (const ListRow& row : rule.rows) {
        const QStringList paid{"tokens", "resources", "cards", "modules"};
        const auto pays = static_cast<arcade::Prize::Kind>(
            arcade::prizeKindIds().indexOf(paid.at(arcade::choiceIn(rule, row, "pays", paid))));
        tiles.push_back(
            {row.labels["id"], pays, *row.number("weight"), *row.number("amount"), row.count("reward") != 0, &row});
    }
}

std::vector<Number> JumbleRules::weights(qint64 wager, const arcade::Skills& skills,
                                         const QMap<QString, qint64>& base) const {
    std::vector<Number> weights;
    weights.reserve(tiles.size());
    for (const JumbleTile& tile : tiles) {
        const Number luck = arcade::wagerLuck(book, arcade, wager, skills, tile.pays >= arcade::Prize::Kind::Card);
        weights.push_back((base.contains(tile.id) ? base[tile.id] : tile.weight) * (tile.isReward ? luck : 1));
    }
    return weights;
}

std::vector<RowPayout> JumbleRules::payouts(const JumbleGame& game, qint64 wager, const arcade::Skills& skills,
                                            arcade::Winnings won, Random& random) const {
    std::vector<RowPayout> rows;
    for (int row = 0; row < jumbleSide; ++row) {
        const Streak streak = game.longestStreak(row);
        if (!rowPays(row, skills[arcade::Skill::ExtendedPossibilities]) || streak.length < leastStreak) {
            continue;
        }
        const JumbleTile& tile = tiles.at(streak.icon);
        std::vector<arcade::Prize> prizes;
        if (tile.pays >= arcade::Prize::Kind::Card) {
            const qint64 wanted = payFor(tile, streak.length, wager, skills).amount;
            for (qint64 count = 0; count < wanted; ++count) {
                const auto prize = tile.pays == arcade::Prize::Kind::Card
                                       ? arcade.drawCard(arcade::ArcadeGame::Jumble, 0, won.cards, random)
                                       : arcade::nextModule(book, arcade::ArcadeGame::Jumble, won);
                if (prize) {
                    prizes.push_back(*prize);
                    won.add(*prize);
                }
            }
        }
        if (prizes.empty()) {
            JumbleTile asAmount = tile;
            asAmount.pays = tile.pays == arcade::Prize::Kind::Resources ? tile.pays : arcade::Prize::Kind::Tokens;
            prizes.push_back(payFor(asAmount, streak.length, wager, skills));
        }
        rows.push_back({streak, std::move(prizes)});
    }
    return rows;
}

arcade::Prize JumbleRules::payFor(const JumbleTile& tile, int length, qint64 wager,
                                  const arcade::Skills& skills) const {
    return tile.pays >= arcade::Prize::Kind::Card
               ? arcade::Prize{arcade::ArcadeGame::Jumble, tile.pays, length - leastStreak + 1}
               : arcade::amountPrize(book, arcade, arcade::ArcadeGame::Jumble, tile.pays,
                                     tile.amount * book.rule("jumble.run_factor")({length}), wager, skills);
}

arcade::ExpectedReturn JumbleRules::expectedReturn(const JumbleSetup& setup, qint64 wager,
                                                   const arcade::Skills& skills) const {
    arcade::ExpectedReturn expected;
    for (size_t icon = 0; icon < tiles.size(); ++icon) {
        for (int length = leastStreak; length <= jumbleSide; ++length) {
            expected.add(payFor(tiles[icon], length, wager, skills),
                         expectedStreaks(setup, static_cast<Icon>(icon), length));
        }
    }
    return expected;
}

} // namespace tower::jumble
