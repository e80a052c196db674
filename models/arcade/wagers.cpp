#include "models/arcade/wagers.h"

#include "models/common/text.h"
#include "models/formula/notation.h"

namespace tower {

Wallet startingWallet(const Rulebook& book) {
    Wallet wallet;
    wallet.resources = book.rule("arcade.resources.start")();
    return wallet;
}

bool canCollect(const Rulebook& book, const Wallet& wallet) {
    return wallet.resources < std::max(book.rule("arcade.resources.start")(), book.rule("arcade.wager.least")());
}

Wallet withCollected(const Rulebook& book, Wallet wallet) {
    wallet.resources += canCollect(book, wallet) ? book.rule("arcade.resources.refill")() : 0;
    return wallet;
}

void requireWager(const Rulebook& book, qint64 wager) {
    const qint64 least = book.rule("arcade.wager.least").whole();
    const qint64 most = book.rule("arcade.wager.most").whole();
    if (most < least) {
        throw InputError(
            Cause::Unsupported,
            Text::tr("Rule arcade.wager.most is %1, which is below the least wager of %2.").arg(most).arg(least));
    }
    requireRange(Text::tr("The wager"), wager, least, most);
}

Wallet withWagerPaid(const Rulebook& book, Wallet wallet, qint64 wager) {
    requireWager(book, wager);
    if (wallet.resources < wager) {
        throw InputError(Cause::OutOfRange,
                         Text::tr("The wager of %1 is more than your %2 resources. Lower it, or collect more.")
                             .arg(QString::number(wager), plainText(wallet.resources)));
    }
    wallet.resources -= wager;
    return wallet;
}

Number wagerLuck(const Rulebook& book, const ArcadeRules& arcade, qint64 wager, Skills skills, bool unique,
                 Why why) {
    requireWager(book, wager);
    skills[Skill::GamblersLuck] = skills[Skill::GamblersLuck] && unique;
    return arcade.uniqueFactor(book.rule("arcade.wager.luck")({wager}, why), skills, why);
}

Prize amountPrize(const Rulebook& book, const ArcadeRules& arcade, ArcadeGame game, Prize::Kind kind,
                  const Number& amount, qint64 wager, const Skills& skills) {
    const Number scaled = kind == Prize::Kind::Resources ? amount * wager
                          : kind == Prize::Kind::Tokens
                              ? arcade.tokensWon(amount * book.rule("arcade.wager.token_factor")({wager}), skills)
                              : amount;
    return {game, kind, std::clamp<Number>(scaled.round(), 1, Winnings::largestTotal).toInteger().value()};
}

std::optional<Prize> nextModule(const Rulebook& book, ArcadeGame game, const Winnings& won) {
    for (const ListRow& row : book.rule("arcade.modules").rows) {
        if (row.labels["game"] == arcadeGameIds().at(static_cast<int>(game)) &&
            won.modules.value(row.labels["name"]) == 0) {
            return Prize{game, Prize::Kind::Module, 1, row.labels["name"]};
        }
    }
    return std::nullopt;
}

} // namespace tower
