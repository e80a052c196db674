#include "views/adventure/game/shop_page.h"

#include "models/adventure/game/cheat_shop.h"
#include "models/common/text.h"
#include "models/common/tokens_words.h"
#include "views/game/sprites.h"
#include "views/layout/boxes.h"
#include "views/layout/wrap_layout.h"
#include "views/report/report_view.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

namespace tower::adventure {
namespace {

class ShopPage final : public QWidget {
public:
    explicit ShopPage(const Playing& playing)
        : m_playing(playing), m_table(new ReportView), m_locked(makeParagraph({}, Tone::Muted, 1.15)) {
        auto* offers = new WrapLayout(fontMetrics().height() * 15 / 2, 10);
        for (const char* sprite : {"hearts", "armor", "keys", "bombs", "chest"}) {
            offers->addWidget(buildOffer(sprite));
        }
        m_locked->setAlignment(Qt::AlignCenter);
        QBoxLayout* column = makeColumn(this, 8);
        column->addWidget(makeParagraph(AdventureText::tr(
            "Buy cheats with the tokens that you have won here. They count from your next new game.")));
        column->addLayout(offers);
        column->addWidget(m_table, 1);
        column->addWidget(m_locked, 1);
        observe({&playing.sharedWallet, &playing.rules, &playing.look}, this, &ShopPage::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    struct Offer {
        QLabel* name;
        QLabel* level;
        QPushButton* buy;
    };

    QWidget* buildOffer(const QString& sprite) {
        const Offer offer{makeLabel({}, Tone::Normal, 1.15, QFont::Bold), makeLabel({}, Tone::Muted, 0.9),
                          makePrimaryButton({})};
        auto* picture = new QLabel;
        picture->setPixmap(spritePixmap(sprite, 36, devicePixelRatioF()));
        QFrame* panel = makePanel();
        QBoxLayout* column = makeColumn(panel, 4, {10, 12, 10, 10});
        for (QLabel* label : {picture, offer.name, offer.level}) {
            column->addWidget(label, 0, Qt::AlignHCenter);
        }
        column->addWidget(offer.buy);
        connect(offer.buy, &QPushButton::clicked, this, [this, index = m_offers.size()] {
            m_playing.sharedWallet.set(
                withCheatBought(m_playing.book(), m_playing.wallet(),
                                cheatOffers(m_playing.book(), m_playing.wallet()).at(index).id));
        });
        m_offers.push_back(offer);
        return panel;
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const arcade::Wallet& wallet = m_playing.wallet();
        const NumberFormat format = m_playing.numberFormat();
        bool unlocked = wallet.cheats.value(lootTableCheat) > 0;
        m_locked->setText(AdventureText::tr("Buy the Loot Table to see what chests can hold."));
        try {
            const std::vector<CheatOffer> offers = cheatOffers(m_playing.book(), wallet);
            for (size_t index = 0; index < offers.size(); ++index) {
                const CheatOffer& offer = offers[index];
                const Offer& shown = m_offers.at(index);
                shown.name->setText(offer.name);
                shown.level->setText(AdventureText::tr("Level %1 of %2").arg(offer.owned).arg(offer.limit));
                shown.buy->setText(offer.price ? tower::tokensWords(format.compact().price(*offer.price))
                                               : AdventureText::tr("At the limit"));
                shown.buy->setAccessibleName(AdventureText::tr("Buy %1").arg(offer.name));
                shown.buy->setEnabled(offer.price && *offer.price <= wallet.tokens);
            }
            if (unlocked) {
                m_table->setReport({{}, {{lootTable(m_playing.book(), wallet.won), {}, {}, 0, "distance"}}},
                                   format);
            }
        } catch (const InputError& error) {
            unlocked = false;
            m_locked->setText(error.message());
        }
        m_table->setVisible(unlocked);
        m_locked->setVisible(!unlocked);
    }

    const Playing& m_playing;
    std::vector<Offer> m_offers;
    ReportView* m_table;
    QLabel* m_locked;
};

} // namespace

QWidget* makeShopPage(const Playing& playing) {
    return new ShopPage(playing);
}

} // namespace tower::adventure
