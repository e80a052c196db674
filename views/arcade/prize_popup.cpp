#include "views/arcade/prize_popup.h"

#include "models/common/text.h"
#include "views/arcade/card_picture.h"
#include "views/game/sprites.h"
#include "views/layout/boxes.h"
#include "views/style/labels.h"

#include <QTimer>

namespace tower::arcade {
namespace {

std::optional<Prize> newPrize(const ArcadeRules& rules, const Winnings& before, const Winnings& now) {
    for (const QString& module : now.modules.keys()) {
        if (!before.modules.contains(module)) {
            return Prize{{}, Prize::Kind::Module, 1, module};
        }
    }
    for (const Card& card : rules.cards()) {
        for (int tier = 0; tier < rules.tierCount(); ++tier) {
            if (now.cards.has(card.id, tier) && !before.cards.has(card.id, tier)) {
                return Prize{card.game, Prize::Kind::Card, 1, card.id, tier};
            }
        }
    }
    return std::nullopt;
}

void popUp(QWidget* anchor, const ArcadeRules& rules, const Prize& prize) {
    constexpr int pictureWidth = 96;
    constexpr int shownMilliseconds = 2800;
    const qreal ratio = anchor->devicePixelRatioF();
    auto* picture = new QLabel;
    picture->setPixmap(prize.kind == Prize::Kind::Card
                           ? cardPicture(rules, prize.id, prize.tier, pictureWidth, ratio)
                           : spritePixmap("modules", pictureWidth, ratio));
    QLabel* text = makeParagraph(ArcadeText::tr("You win %1!").arg(rules.describe(prize)), Tone::Normal);
    text->setAlignment(Qt::AlignHCenter);
    QFrame* popup = makePanel();
    popup->setParent(anchor->window());
    // The game goes on underneath it.
    popup->setAttribute(Qt::WA_TransparentForMouseEvents);
    QBoxLayout* column = makeColumn(popup, 6, {10, 10, 10, 10});
    column->addWidget(picture, 0, Qt::AlignHCenter);
    column->addWidget(text);
    const int width = 2 * pictureWidth;
    popup->resize(width, popup->heightForWidth(width));
    popup->move(anchor->mapTo(anchor->window(), anchor->rect().bottomRight()) + QPoint(-width, 6));
    popup->show();
    QTimer::singleShot(shownMilliseconds, popup, &QObject::deleteLater);
}

} // namespace

void showNewPrizesUnder(QWidget* anchor, const Playing& playing) {
    const auto seen = std::make_shared<Winnings>(playing.wallet().won);
    observe({&playing.sharedWallet}, anchor, [anchor, seen, &playing] {
        const Winnings before = std::exchange(*seen, playing.wallet().won);
        if (!anchor->isVisible() || (before.cards == seen->cards && before.modules == seen->modules)) {
            return;
        }
        const ArcadeRulesPtr rules = compiled<ArcadeRules>(playing.book());
        if (const auto prize = newPrize(*rules, before, *seen)) {
            popUp(anchor, *rules, *prize);
        }
    });
}

} // namespace tower::arcade
