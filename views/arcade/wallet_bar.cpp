#include "views/arcade/wallet_bar.h"

#include "models/arcade/wagers.h"
#include "models/common/text.h"
#include "views/arcade/prize_popup.h"
#include "views/dialogs/message_boxes.h"
#include "views/game/sprites.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

namespace tower::arcade {

QWidget* makeWalletBar(const Playing& playing, const QString& assumptions) {
    QFrame* bar = makePanel();
    QBoxLayout* row = makeRow(bar, 5, {9, 0, 0, 0});
    const auto add = [&](const QString& sprite, const QString& name, Number Wallet::* amount) {
        auto* picture = new QLabel;
        picture->setPixmap(spritePixmap(sprite, 18, bar->devicePixelRatioF()));
        QLabel* label = makeLabel({}, Tone::Normal, 1, QFont::Medium);
        label->setAccessibleDescription(name);
        // The minimum width keeps the tabs beside the label from moving as the amount grows.
        label->setMinimumWidth(label->fontMetrics().horizontalAdvance("000.0M"));
        const auto show = [=, &playing] {
            label->setText(playing.numberFormat().compact().amount((playing.wallet().*amount).floor()));
        };
        show();
        observe({&playing.sharedWallet, &playing.look}, label, show);
        for (QLabel* part : {picture, label}) {
            part->setToolTip(name);
            row->addWidget(part);
        }
    };
    add("tokens", ArcadeText::tr("Tokens to spend"), &Wallet::tokens);
    add("resources", ArcadeText::tr("Resources to play with"), &Wallet::resources);
    row->addWidget(makeInfoMark(assumptions));
    showNewPrizesUnder(bar, playing);
    return bar;
}

QWidget* makeCollectButton(const Playing& playing) {
    QToolButton* button = makeToolButton("arcade", ArcadeText::tr("Refill"));
    button->setToolTip(ArcadeText::tr("Free resources, whenever you have fewer than you started with."));
    const auto show = [button, &playing] { button->setEnabled(canCollect(*playing.book(), playing.wallet())); };
    show();
    observe({&playing.sharedWallet, &playing.rules}, button, show);
    QObject::connect(button, &QToolButton::clicked, button,
                     [&playing] { playing.sharedWallet.set(withCollected(*playing.book(), playing.wallet())); });
    return button;
}

void addWagerInput(InputBar& inputs, const Planning& planning, const Access<qint64>& access) {
    const auto bound = [&planning](const char* rule) { return planning.book()->rule(rule).whole(); };
    inputs.addCount(
        {ArcadeText::tr("Wager"),
         ArcadeText::tr("The resources that one game costs you. A higher wager makes rare rewards likelier.")},
        access, [bound] { return InputBar::Bounds{bound("arcade.wager.least"), bound("arcade.wager.most")}; }, 5);
}

} // namespace tower::arcade
