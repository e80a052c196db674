#include "models/arcade/wagers.h"

#include "models/common/require_range.h"
#include "models/common/text.h"
#include "models/common/tokens_words.h"
#include "models/formula/notation.h"

namespace tower::arcade {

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
        throw InputError(Cause::Unsupported,
                         ArcadeText::tr("Rule arcade.wager.most is %1, which is below the least wager of %2.")
                             .arg(most)
                             .arg(least));
    }
    requireRange(ArcadeText::tr("The wager"), wager, least, most);
}

Wallet withWagerPaid(const Rulebook& book, Wallet wallet, qint64 wager) {
    requireWager(book, wager);
    if (wallet.resources < wager) {
        throw InputError(
            Cause::OutOfRange,
            ArcadeText::tr("The wager of %1 is more than your %2 resources. Lower it, or collect more.")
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

void ExpectedReturn::add(const Prize& prize, const Number& timesAGame) {
    resources += prize.kind == Prize::Kind::Resources ? prize.amount * timesAGame : 0;
    tokens += prize.kind == Prize::Kind::Tokens ? prize.amount * timesAGame : 0;
    collectibles += prize.kind >= Prize::Kind::Card ? prize.amount * timesAGame : 0;
}

QString ExpectedReturn::amountsText(const NumberFormat& format) const {
    const auto rough = [&](const Number& amount) {
        return format.amount(amount < 10 ? (amount * 10).round() / 10 : amount.round());
    };
    return ArcadeText::tr("%1 resources and %2").arg(rough(resources), tokensWords(rough(tokens)));
}

QString ExpectedReturn::collectiblesText(const NumberFormat& format) const {
    if (collectibles.isZero()) {
        return {};
    }
    return 3 * collectibles < 2 ? ArcadeText::tr("A card or module comes every %1 games.")
                                      .arg(format.amount((1 / collectibles).round()))
                                : ArcadeText::tr("A game also wins %1 cards or modules, while they last.")
                                      .arg(format.amount((collectibles * 10).round() / 10));
}

void SessionResult::add(qint64 wager, const std::vector<Prize>& prizes) {
    ++games;
    resources -= wager;
    for (const Prize& prize : prizes) {
        resources += prize.kind == Prize::Kind::Resources ? prize.amount : 0;
        tokens += prize.kind == Prize::Kind::Tokens ? prize.amount : 0;
    }
}

QString SessionResult::text(const NumberFormat& format) const {
    return ArcadeText::tr("This session, in %n game(s): %1 resources, +%2.", nullptr, games)
        .arg(resources < 0 ? u'−' + format.amount(-resources) : u'+' + format.amount(resources),
             tokensWords(format.amount(tokens)));
}

} // namespace tower::arcade
