#include "views/home/album_page.h"

#include "models/arcade/arcade_rules.h"
#include "models/common/text.h"
#include "views/arcade/card_picture.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/wrap_layout.h"
#include "views/style/labels.h"

namespace tower {
namespace {

class AlbumPage final : public QWidget {
public:
    explicit AlbumPage(const Playing& playing)
        : m_playing(playing), m_rules(compiled<arcade::ArcadeRules>(playing.book())) {
        auto* shelves = new WrapLayout(5 * (cardWidth + gap) + 20, 10);
        std::map<QString, FlowLayout*> rows;
        for (const arcade::Card& card : m_rules->cards()) {
            FlowLayout*& row = rows[card.category()];
            if (!row) {
                row = new FlowLayout(gap, gap);
                QFrame* panel = makePanel();
                QBoxLayout* column = makeColumn(panel, 6, {10, 8, 6, 10});
                column->addWidget(makeParagraph(card.category(), Tone::Normal, 1.15));
                column->addLayout(row);
                shelves->addWidget(panel);
            }
            row->addWidget(m_cards.emplace_back(new QLabel));
        }
        QBoxLayout* column = makeColumn(this, 10);
        column->addWidget(m_summary);
        column->addLayout(shelves);
        column->addStretch();
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        const arcade::Winnings& won = m_playing.wallet().won;
        for (size_t index = 0; index < m_cards.size(); ++index) {
            const arcade::Card& card = m_rules->cards()[index];
            std::optional<int> best;
            for (int tier = 0; tier < m_rules->tierCount(); ++tier) {
                best = won.cards.has(card.id, tier) ? std::optional(tier) : best;
            }
            const QString about =
                best ? QString("%1 (%2)").arg(card.name(), m_rules->tierName(*best))
                     : ArcadeText::tr("%1: to be won in %2").arg(card.name(), arcade::arcadeGameName(card.game));
            m_cards[index]->setPixmap(arcade::cardPicture(*m_rules, card.id, best, cardWidth, devicePixelRatioF()));
            m_cards[index]->setAccessibleName(about);
            m_cards[index]->setToolTip("<span>" + about.toHtmlEscaped() + "</span>");
        }
        using Kind = arcade::Prize::Kind;
        m_summary->setText(
            ArcadeText::tr("You have won %1 of %2 cards here.").arg(won.cards.tiers.size()).arg(m_cards.size()) +
            u' ' +
            ArcadeText::tr("Modules %1, gems %2, skill points %3, artifacts %4.")
                .arg(won.modules.size())
                .arg(won.total(Kind::Gems))
                .arg(won.total(Kind::SkillPoints))
                .arg(won.total(Kind::Artifact)));
    }

private:
    static constexpr int cardWidth = 70;
    static constexpr int gap = 4;

    const Playing& m_playing;
    arcade::ArcadeRulesPtr m_rules;
    QLabel* m_summary = makeParagraph({}, Tone::Normal);
    /// These are in the order of the rules' cards.
    std::vector<QLabel*> m_cards;
};

} // namespace

QWidget* makeAlbumPage(const Playing& playing) {
    return new AlbumPage(playing);
}

} // namespace tower
