#include "models/arcade/cards_report.h"
#include "tests/support/suite.h"

namespace tower::arcade {

class CardsReportTest : public QObject {
    Q_OBJECT

    const RulebookPtr m_book = Rulebook::builtIn();

private slots:
    void cardsPayForEachCompleteSet() {
        CardSet owned;
        for (const char* card : {"cylindro", "pyramidas", "cubos_jr", "dodecai"}) {
            owned.set(QString("mighty.") + card, 0, true);
            owned.set(QString("mighty.") + card, 3, true);
        }
        owned.set("mighty.boss_5", 0, true);
        const Report report = cardsReport(m_book, owned, {256});
        QCOMPARE(report.answers.at(1).headline, "1 of 288");
        QCOMPARE(report.answers.at(2).headline, "9 of 270");
        QCOMPARE(
            report.answers.at(0).headline + ' ' + report.answers.at(0).detail,
            "Boss 5, Epic It drops in Adventure, from distance 50. It completes a set, which pays 5 skill points.");
    }

    void theHuntStartsWithWhatPaysNowAndIsWithinReach() {
        CardSet owned;
        for (const Card& card : compiled<ArcadeRules>(m_book)->cards()) {
            owned.set(card.id, 0, true);
            owned.set(card.id, 1, card.id.startsWith("mighty.") && card.id != "mighty.boss_5");
        }
        const auto first = [&](const Hunt& hunt, const QString& key) {
            return cardsReport(m_book, owned, hunt).sections[0].table.shown(key, 0, NumberFormat());
        };
        QCOMPARE(first({50}, "card") + ' ' + first({50}, "tier") + ' ' + first({50}, "drops"), "Boss 5 Uncommon 1");
        QCOMPARE(first({49}, "tier") + ' ' + first({49}, "drops") + ' ' + first({49}, "reach"), "Uncommon 5 yes");
        QCOMPARE(first({50, ArcadeGame::Jumble}, "game"), "Jumble");
    }
};

TOWER_SUITE(CardsReportTest)

} // namespace tower::arcade

#include "cards_report_test.moc"
