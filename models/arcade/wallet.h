#pragma once

#include "models/common/json.h"
#include "models/formula/number.h"

#include <QMap>

#include <array>

namespace tower::arcade {

enum class ArcadeGame { Wheel, Jumble, Adventure, Space };
/// Returns the names used in files, in the enum's order.
QStringList arcadeGameIds();
QString arcadeGameName(ArcadeGame game);

enum class Skill { GamblersLuck, Foretelling, Determination, ExtendedPossibilities, FateForging, HighStakes };
QStringList skillIds();

struct Skills {
    std::array<bool, 6> active{};

    bool& operator[](Skill skill) { return active.at(static_cast<size_t>(skill)); }
    bool operator[](Skill skill) const { return active.at(static_cast<size_t>(skill)); }
    bool operator==(const Skills&) const = default;

    /// Reads or writes the fields of a saved file.
    template <typename Fields, typename AnySkills>
    static void visit(Fields& fields, AnySkills& skills) {
        for (size_t index = 0; index < skills.active.size(); ++index) {
            fields.flag("skills." + skillIds().at(static_cast<qsizetype>(index)), skills.active[index]);
        }
    }
};

/// Something won in a minigame that outlasts the game.
struct Prize {
    /// The kinds after Gems are the unique ones, and the wheel relies on this order.
    enum class Kind { Tokens, Resources, Gems, SkillPoints, Artifact, Card, Module };

    ArcadeGame game = ArcadeGame::Adventure;
    Kind kind = Kind::Tokens;
    qint64 amount = 0;
    /// This is a card's id or a module's name.
    QString id = {};
    int tier = 0;

    bool operator==(const Prize&) const = default;
};

/// Returns the names used in rules and files, in the order of Prize::Kind.
QStringList prizeKindIds();

/// The cards of a player: for each id, a bit for each tier owned.
struct CardSet {
    QMap<QString, qint64> tiers;

    bool has(const QString& card, int tier) const { return ((tiers.value(card) >> tier) & 1) != 0; }
    void set(const QString& card, int tier, bool owned);
    bool operator==(const CardSet&) const = default;
};

/// All that has been won, which is what limited rewards are counted against.
struct Winnings {
    /// A key names a game and a kind of prize, as in "adventure.gems".
    QMap<QString, qint64> totals;
    CardSet cards;
    QMap<QString, qint64> modules;

    qint64 total(ArcadeGame game, Prize::Kind kind) const;
    qint64 total(Prize::Kind kind) const;
    void add(const Prize& prize);
    bool operator==(const Winnings&) const = default;

    static constexpr qint64 largestTotal = qint64(1) << 60;

    template <typename Fields, typename AnyWinnings>
    static void visit(Fields& fields, AnyWinnings& winnings) {
        fields.counts("won.totals", winnings.totals, largestTotal);
        fields.counts("won.cards", winnings.cards.tiers, largestTotal);
        fields.counts("won.modules", winnings.modules, 1);
    }
};

/// What the player has won in the games of this program. It is separate from the profile, which describes the real
/// game.
struct Wallet {
    /// Format 2 adds the best wins.
    static constexpr int format = 2;

    Number tokens;
    Number resources;
    Winnings won;
    Skills skills;
    /// These are the levels of Adventure's cheats, by id.
    QMap<QString, qint64> cheats;
    int bestDistance = 0;
    /// This seed decides the rewards on the Lucky Wheel. It is saved, so that restarting does not refresh them.
    qint64 wheelSeed = 0;
    /// These are the most tokens that one wager has won, by the game's id.
    QMap<QString, qint64> bestWins = {};

    void add(const Prize& prize);
    bool operator==(const Wallet&) const = default;

    Json toJson() const;
    static Wallet fromJson(const Json& document);
};

} // namespace tower::arcade
