#pragma once

#include "models/arcade/wagers.h"
#include "models/jumble/jumble_odds.h"

namespace tower::jumble {

struct JumbleTile {
    QString id;
    arcade::Prize::Kind pays = arcade::Prize::Kind::Resources;
    Number weight;
    Number amount;
    /// A higher wager makes a reward tile likelier.
    bool isReward = false;
    const ListRow* row = nullptr;
};

struct RowPayout {
    Streak streak;
    std::vector<arcade::Prize> prizes;
};

struct JumbleRules {
    explicit JumbleRules(const Rulebook& rules);

    /// Returns the tiles' weights, with the wager and the skills applied. `base` replaces the rulebook's weights,
    /// by tile id.
    std::vector<Number> weights(qint64 wager, const arcade::Skills& skills,
                                const QMap<QString, qint64>& base = {}) const;
    /// Returns what a finished game pays. Cards and modules that have run out are paid in tokens.
    std::vector<RowPayout> payouts(const JumbleGame& game, qint64 wager, const arcade::Skills& skills,
                                   arcade::Winnings won, Random& random) const;

    /// Returns the prize for one streak. For cards and modules it gives only how many, and assumes that enough are
    /// left.
    arcade::Prize payFor(const JumbleTile& tile, int length, qint64 wager, const arcade::Skills& skills) const;
    arcade::ExpectedReturn expectedReturn(const JumbleSetup& setup, qint64 wager,
                                          const arcade::Skills& skills) const;

    const Rulebook& book;
    arcade::ArcadeRules arcade;
    int leastStreak;
    std::vector<JumbleTile> tiles;
};

using JumbleRulesPtr = std::shared_ptr<const JumbleRules>;

} // namespace tower::jumble
