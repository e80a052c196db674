#include "models/arcade/wallet.h"

#include "models/common/text.h"
#include "models/storage/fields.h"

namespace tower::arcade {
namespace {

QString totalKey(ArcadeGame game, Prize::Kind kind) {
    return arcadeGameIds().at(static_cast<int>(game)) + u'.' + prizeKindIds().at(static_cast<int>(kind));
}

constexpr auto visitWallet = [](auto& fields, auto& wallet) {
    constexpr qint64 largestCount = 9999;
    fields.amount("tokens", wallet.tokens);
    fields.amount("resources", wallet.resources);
    Winnings::visit(fields, wallet.won);
    Skills::visit(fields, wallet.skills);
    fields.counts("adventure.cheats", wallet.cheats, largestCount);
    fields.count("adventure.best_distance", wallet.bestDistance, 0, largestCount);
    fields.count("wheel.seed", wallet.wheelSeed, 0, Winnings::largestTotal);
    fields.counts("best_wins", wallet.bestWins, Winnings::largestTotal);
};

} // namespace

QStringList arcadeGameIds() {
    static const QStringList ids{"wheel", "jumble", "adventure", "space"};
    return ids;
}

QString arcadeGameName(ArcadeGame game) {
    return QStringList{ArcadeText::tr("Lucky Wheel"), ArcadeText::tr("Jumble"), ArcadeText::tr("Adventure"),
                       ArcadeText::tr("Perfect Space")}
        .at(static_cast<int>(game));
}

QStringList skillIds() {
    return {"gamblers_luck",          "foretelling",  "determination",
            "extended_possibilities", "fate_forging", "high_stakes"};
}

QStringList prizeKindIds() {
    static const QStringList ids{"tokens", "resources", "gems", "skill_points", "artifact", "cards", "modules"};
    return ids;
}

void CardSet::set(const QString& card, int tier, bool owned) {
    const qint64 bit = qint64(1) << tier;
    tiers[card] = owned ? tiers[card] | bit : tiers[card] & ~bit;
    if (tiers[card] == 0) {
        tiers.remove(card);
    }
}

qint64 Winnings::total(ArcadeGame game, Prize::Kind kind) const {
    return totals.value(totalKey(game, kind));
}

qint64 Winnings::total(Prize::Kind kind) const {
    qint64 sum = 0;
    for (int game = 0; game < arcadeGameIds().size(); ++game) {
        sum += total(static_cast<ArcadeGame>(game), kind);
    }
    return sum;
}

void Winnings::add(const Prize& prize) {
    qint64& sum = totals[totalKey(prize.game, prize.kind)];
    sum = std::min(largestTotal, sum + prize.amount);
    if (prize.kind == Prize::Kind::Card) {
        cards.set(prize.id, prize.tier, true);
    } else if (prize.kind == Prize::Kind::Module) {
        modules[prize.id] = 1;
    }
}

void Wallet::add(const Prize& prize) {
    won.add(prize);
    tokens += prize.kind == Prize::Kind::Tokens ? prize.amount : 0;
    resources += prize.kind == Prize::Kind::Resources ? prize.amount : 0;
}

Json Wallet::toJson() const {
    return documentOf(*this, visitWallet);
}

Wallet Wallet::fromJson(const Json& document) {
    return readDocument<Wallet>(document, visitWallet);
}

} // namespace tower::arcade
