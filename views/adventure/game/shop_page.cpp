#include "views/adventure/game/shop_page.h"

#include "models/adventure/game/cheat_shop.h"
#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/common/report_view.h"
#include "views/common/sprites.h"
#include "views/common/widgets.h"

namespace tower {
namespace {

class ShopPage final : public QWidget {
public:
    explicit ShopPage(Session& session)
        : m_session(session), m_table(new ReportView), m_locked(makeParagraph({}, Tone::Muted, 1.15)) {
        QBoxLayout* offers = makeRow(nullptr, 10);
        for (const char* sprite : {"hearts", "armor", "keys", "bombs", "chest"}) {
            offers->addWidget(buildOffer(sprite), 1);
        }
        m_locked->setAlignment(Qt::AlignCenter);
        QBoxLayout* column = makeColumn(this, 8);
        column->addWidget(makeParagraph(Text::tr("Cheats and skills count from your next new game. They are paid "
                                                 "with tokens won here, and leave your planning figures alone.")));
        column->addLayout(offers);
        column->addWidget(makeSkillSwitches(
            session, {Skill::Determination, Skill::Foretelling, Skill::GamblersLuck, Skill::HighStakes}));
        column->addWidget(m_table, 1);
        column->addWidget(m_locked, 1);
        for (const auto change : {&Session::walletChanged, &Session::rulesChanged, &Session::appearanceChanged}) {
            connect(&session, change, this, &ShopPage::refresh);
        }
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
            m_session.setWallet(withCheatBought(m_session.rules(), m_session.wallet(),
                                                cheatOffers(m_session.rules(), m_session.wallet()).at(index).id));
        });
        m_offers.push_back(offer);
        return panel;
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        const Wallet& wallet = m_session.wallet();
        const NumberFormat format = m_session.numberFormat();
        bool unlocked = wallet.cheats.value(lootTableCheat) > 0;
        m_locked->setText(Text::tr("Buy the Loot Table to see what chests can hold."));
        try {
            const std::vector<CheatOffer> offers = cheatOffers(m_session.rules(), wallet);
            for (size_t index = 0; index < offers.size(); ++index) {
                const CheatOffer& offer = offers[index];
                const Offer& shown = m_offers.at(index);
                shown.name->setText(offer.name);
                shown.level->setText(Text::tr("Level %1 of %2").arg(offer.owned).arg(offer.limit));
                shown.buy->setText(offer.price ? Text::tr("%1 tokens").arg(format.compact().amount(*offer.price))
                                               : Text::tr("At the limit"));
                shown.buy->setAccessibleName(Text::tr("Buy %1").arg(offer.name));
                shown.buy->setEnabled(offer.price && *offer.price <= wallet.tokens);
            }
            if (unlocked) {
                m_table->setReport({{}, {{lootTable(m_session.rules(), wallet.won), {}, {}, 0, "distance"}}},
                                   format);
            }
        } catch (const InputError& error) {
            unlocked = false;
            m_locked->setText(error.message());
        }
        m_table->setVisible(unlocked);
        m_locked->setVisible(!unlocked);
    }

    Session& m_session;
    std::vector<Offer> m_offers;
    ReportView* m_table;
    QLabel* m_locked;
};

} // namespace

QWidget* makeShopPage(Session& session) {
    return new ShopPage(session);
}

} // namespace tower
