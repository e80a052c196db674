#include "views/arcade/cards_pane.h"

#include "models/arcade/cards_report.h"
#include "models/common/text.h"
#include "views/arcade/card_grid.h"
#include "views/common/answer_card.h"
#include "views/common/sheet.h"
#include "views/common/widgets.h"

#include <QScrollArea>

namespace tower {
namespace {

const CardSet& shownCards(const Profile& profile, const Wallet& wallet) {
    return profile.showsCardsWonHere ? wallet.won.cards : profile.cards;
}

void addCollectionChoice(InputBar& inputs) {
    inputs.addChoice(Text::tr("Collection"), {Text::tr("Your real game"), Text::tr("Won here")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.showsCardsWonHere; }));
}

class CollectionPage final : public QWidget {
public:
    explicit CollectionPage(Session& session)
        : m_session(session), m_grid(new CardGrid), m_points(new AnswerCard(true)), m_hint(makeParagraph()) {
        auto* inputs = new InputBar(session);
        addCollectionChoice(*inputs);
        QBoxLayout* left = makeColumn(nullptr, 4);
        left->addWidget(inputs);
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
        for (const auto change : {&Session::profileChanged, &Session::walletChanged, &Session::rulesChanged}) {
            connect(&session, change, this, &CollectionPage::refresh);
        }
        connect(m_grid, &CardGrid::toggled, this, [this](const QString& card, int tier) {
            if (Profile profile = m_session.profile(); !profile.showsCardsWonHere) {
                profile.cards.set(card, tier, !profile.cards.has(card, tier));
                m_session.finishEdit();
                m_session.edit(Text::tr("Card"), profile);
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
            const CardSet& cards = shownCards(m_session.profile(), m_session.wallet());
            const ArcadeRulesPtr rules = compiled<ArcadeRules>(m_session.rules());
            QStringList tiers;
            for (int tier = 0; tier < rules->tierCount(); ++tier) {
                tiers += QString("%1 %2").arg(rules->tierName(tier)).arg(rules->tierPoints(tier));
            }
            m_grid->setCards(rules, cards);
            m_points->setAnswer(cardsReport(m_session.rules(), cards).answers.front());
            m_hint->setText((m_session.profile().showsCardsWonHere ? Text::tr("These are won by playing.")
                                                                   : Text::tr("Click the cards that you own.")) +
                            u' ' + Text::tr("Points by tier: %1.").arg(tiers.join(", ")));
        } catch (const InputError& error) {
            m_hint->setText(error.message());
        }
    }

    Session& m_session;
    CardGrid* m_grid;
    AnswerCard* m_points;
    QLabel* m_hint;
};

QWidget* missingSheet(Session& session) {
    auto* sheet = new Sheet(session, [](const ReportInputs& in, Progress&) {
        return cardsReport(in.book, shownCards(in.profile, in.wallet));
    });
    addCollectionChoice(sheet->inputs());
    return sheet;
}

} // namespace

CardsPane::CardsPane(Session& session)
    : Pane(Text::tr("Cards"), Text::tr("The skill points that your cards earn, and which to hunt next."),
           {{"collection", Text::tr("Collection"), [&session] { return new CollectionPage(session); }},
            {"missing", Text::tr("What to hunt"), [&session] { return missingSheet(session); }}}) {}

} // namespace tower
