#include "views/arcade/cards_pane.h"

#include "models/arcade/cards_report.h"
#include "models/common/text.h"
#include "models/report/comparison.h"
#include "views/arcade/card_grid.h"
#include "views/common/answer_card.h"
#include "views/common/compare_button.h"
#include "views/common/sheet.h"
#include "views/common/widgets.h"

#include <QScrollArea>

namespace tower {
namespace {

const CardSet& shownCards(const Profile& profile, const Wallet& wallet) {
    return profile.cards.showsWonHere ? wallet.won.cards : profile.cards.owned;
}

void addCollectionChoice(InputBar& inputs) {
    inputs.addChoice(Text::tr("Collection"), {Text::tr("Your real game"), Text::tr("Won here")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.cards.showsWonHere; }));
}

class CollectionPage final : public QWidget {
public:
    CollectionPage(const Planning& planning, const Purse& purse)
        : m_planning(planning), m_purse(purse), m_grid(new CardGrid), m_points(new AnswerCard(true)),
          m_hint(makeParagraph()) {
        auto* inputs = new InputBar(planning);
        addCollectionChoice(*inputs);
        QBoxLayout* left = makeColumn(nullptr, 4);
        left->addWidget(inputs);
        left->addWidget(makePinnedLine(planning.profiles, *inputs));
        left->addWidget(m_hint);
        QBoxLayout* top = makeRow(nullptr, 12);
        top->addLayout(left, 3);
        top->addWidget(m_points, 2);
        m_points->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_points->setCheckable(false);
        auto* scroll = new QScrollArea;
        scroll->setFrameShape(QFrame::NoFrame);
        scroll->setFocusPolicy(Qt::NoFocus);
        scroll->setWidgetResizable(true);
        scroll->setWidget(m_grid);
        QBoxLayout* column = makeColumn(this, 8);
        column->addLayout(top);
        column->addWidget(scroll, 1);
        watch({&planning.profiles, &purse, &planning.rules}, this, &CollectionPage::refresh);
        connect(m_grid, &CardGrid::toggled, this, [this](const QString& card, int tier) {
            if (Profile profile = m_planning.profile(); !profile.cards.showsWonHere) {
                profile.cards.owned.set(card, tier, !profile.cards.owned.has(card, tier));
                m_planning.profiles.edit(Text::tr("Card"), profile);
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        try {
            const CardSet& cards = shownCards(m_planning.profile(), m_purse.get());
            const ArcadeRulesPtr rules = compiled<ArcadeRules>(m_planning.book());
            QStringList tiers;
            for (int tier = 0; tier < rules->tierCount(); ++tier) {
                tiers += QString("%1 %2").arg(rules->tierName(tier)).arg(rules->tierPoints(tier));
            }
            const std::optional<Pin>& pin = m_planning.profiles.pin();
            const CardSet& pinned = pin ? shownCards(pin->profile, m_purse.get()) : cards;
            m_grid->setCards(rules, cards, pinned);
            m_points->setAnswer(compared({{skillPointsAnswer(m_planning.book(), cards)}, {}},
                                         {{skillPointsAnswer(m_planning.book(), pinned)}, {}})
                                    .answers.front());
            m_hint->setText((m_planning.profile().cards.showsWonHere ? Text::tr("These are won by playing.")
                                                                     : Text::tr("Click the cards that you own.")) +
                            u' ' + Text::tr("Points by tier: %1.").arg(tiers.join(", ")));
        } catch (const InputError& error) {
            m_hint->setText(error.message());
        }
    }

    const Planning& m_planning;
    const Purse& m_purse;
    CardGrid* m_grid;
    AnswerCard* m_points;
    QLabel* m_hint;
};

QWidget* missingSheet(const Planning& planning, const Purse& purse) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return cardsReport(in.book, shownCards(in.profile, in.wallet));
    });
    sheet->follow(purse);
    addCollectionChoice(sheet->inputs());
    return sheet;
}

} // namespace

CardsPane::CardsPane(const Planning& planning, const Purse& purse)
    : Pane(Text::tr("Cards"), Text::tr("The skill points that your cards earn, and which to hunt next."),
           {{"collection", Text::tr("Collection"),
             [&planning, &purse] { return new CollectionPage(planning, purse); }},
            {"missing", Text::tr("What to hunt"), [&planning, &purse] { return missingSheet(planning, purse); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower
