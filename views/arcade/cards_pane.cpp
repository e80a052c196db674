#include "views/arcade/cards_pane.h"

#include "models/adventure/player_edits.h"
#include "models/adventure/route/route_planner.h"
#include "models/arcade/cards_report.h"
#include "models/common/text.h"
#include "models/report/comparison.h"
#include "views/arcade/card_grid.h"
#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"
#include "views/report/answer_card.h"
#include "views/report/compare_button.h"
#include "views/report/sheet.h"
#include "views/style/labels.h"

namespace tower::arcade {
namespace {

const CardSet& shownCards(const Profile& profile, const Wallet& wallet) {
    return profile.cards.showsWonHere ? wallet.won.cards : profile.cards.owned;
}

void addCollectionChoice(InputBar& inputs) {
    inputs.addChoice({ArcadeText::tr("Collection"),
                      ArcadeText::tr("The cards in your real game's Arcade, or those won by playing here.")},
                     {ArcadeText::tr("Your real game"), ArcadeText::tr("Won here")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.cards.showsWonHere; }));
}

/// Shows the cards to tick off, and the skill points that they earn. Cards that were won here are read-only.
class CollectionPage final : public QWidget {
public:
    CollectionPage(const Planning& planning, const SharedWallet& sharedWallet)
        : m_planning(planning), m_sharedWallet(sharedWallet), m_grid(new CardGrid), m_points(new AnswerCard(true)),
          m_hint(makeParagraph()) {
        auto* inputs = new InputBar(planning);
        addCollectionChoice(*inputs);
        QBoxLayout* left = makeColumn(nullptr, 4);
        left->addWidget(inputs);
        left->addWidget(makePinnedLine(planning.profiles, *inputs));
        left->addWidget(m_hint);
        m_points->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_points->setCheckable(false);
        QBoxLayout* column = makeColumn(this, 8);
        column->addWidget(new SideBySide(widgetOf(left), m_points, {.sidePercent = 40, .stackedHeight = 0}));
        column->addWidget(m_grid, 1);
        observe({&planning.profiles, &sharedWallet, &planning.rules}, this, &CollectionPage::refresh);
        connect(m_grid, &CardGrid::edited, this, [this](const CardSet& cards, bool continuesDrag) {
            // All the changes of one drag share a gesture, so that one undo takes them back.
            if (!continuesDrag) {
                m_gesture = m_planning.profiles.newGesture();
            }
            if (Profile profile = m_planning.profile(); !profile.cards.showsWonHere) {
                profile.cards.owned = cards;
                m_planning.profiles.edit(ArcadeText::tr("Cards"), profile, m_gesture);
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
            const CardSet& cards = shownCards(m_planning.profile(), m_sharedWallet.get());
            const ArcadeRulesPtr rules = compiled<ArcadeRules>(m_planning.book());
            QStringList tiers;
            for (int tier = 0; tier < rules->tierCount(); ++tier) {
                tiers += QString("%1 %2").arg(rules->tierName(tier)).arg(rules->tierPoints(tier));
            }
            const std::optional<Pin>& pin = m_planning.profiles.pin();
            const CardSet& pinned = pin ? shownCards(pin->profile, m_sharedWallet.get()) : cards;
            m_grid->setCards(rules, cards, pinned);
            m_points->setAnswer(compared({{skillPointsAnswer(m_planning.book(), cards)}, {}},
                                         {{skillPointsAnswer(m_planning.book(), pinned)}, {}})
                                    .answers.front());
            m_hint->setText(
                (m_planning.profile().cards.showsWonHere
                     ? ArcadeText::tr("These are won by playing.")
                     : ArcadeText::tr("Click or drag over the cards that you own. A card's name fills its "
                                      "row, and a tier's letter its column.")) +
                u' ' + ArcadeText::tr("Skill points for a complete tier: %1.").arg(tiers.join(", ")));
        } catch (const InputError& error) {
            m_hint->setText(error.message());
        }
    }

    const Planning& m_planning;
    const SharedWallet& m_sharedWallet;
    CardGrid* m_grid;
    AnswerCard* m_points;
    QLabel* m_hint;
    Gesture m_gesture = Gesture::Single;
};

QWidget* makeMissingCardsSheet(const Planning& planning, const SharedWallet& sharedWallet) {
    auto* sheet = new Sheet(planning, sharedWallet, [](const ReportInputs& in, Progress&) {
        const adventure::AdventureInputs& adventure = in.profile.adventure;
        const adventure::RoutePlanner planner(in.book, adventure::totalsOf(in.book, adventure),
                                              adventure.cheats.owned, adventure::routeTerms(*in.book, adventure));
        const qsizetype game = arcadeGameIds().indexOf(in.profile.cards.game);
        return cardsReport(
            in.book, shownCards(in.profile, in.wallet),
            {planner.furthest(Number(0)), game < 0 ? std::nullopt : std::optional(static_cast<ArcadeGame>(game))});
    });
    addCollectionChoice(sheet->inputs());
    QStringList ids{QString()};
    QStringList names{ArcadeText::tr("Any")};
    const ArcadeRulesPtr rules = compiled<ArcadeRules>(planning.book());
    for (const Card& card : rules->cards()) {
        if (const QString id = arcadeGameIds().at(static_cast<int>(card.game)); !ids.contains(id)) {
            ids += id;
            names += arcadeGameName(card.game);
        }
    }
    sheet->inputs().addChoice(
        {ArcadeText::tr("Game"), ArcadeText::tr("Only the cards that this game drops.")}, names,
        {[ids](const Profile& profile) { return std::max(0, static_cast<int>(ids.indexOf(profile.cards.game))); },
         [ids](Profile& profile, int index) { profile.cards.game = ids.at(index); }});
    return sheet;
}

} // namespace

CardsPane::CardsPane(const Planning& planning, const SharedWallet& sharedWallet)
    : Pane(ArcadeText::tr("Cards"),
           ArcadeText::tr("The skill points that your cards earn, and which to hunt next."),
           {{"collection", ArcadeText::tr("Collection"),
             [&planning, &sharedWallet] { return new CollectionPage(planning, sharedWallet); }},
            {"missing", ArcadeText::tr("What to hunt"),
             [&planning, &sharedWallet] { return makeMissingCardsSheet(planning, sharedWallet); }, true}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::arcade
