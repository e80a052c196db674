#include "models/arcade/card_model.h"
#include "models/arcade/cards_report.h"
#include "tests/support/suite.h"

#include <QAbstractItemModelTester>

namespace tower::arcade {

class CardModelTest : public QObject {
    Q_OBJECT

private slots:
    void namesAndHeadingsStandForTheirRowsAndColumns() {
        const ArcadeRulesPtr rules = compiled<ArcadeRules>(Rulebook::builtIn());
        const std::vector<const Card*> cards = cardsByCategory(*rules).front();
        CardModel model;
        const QAbstractItemModelTester tester(&model);
        connect(&model, &CardModel::edited, &model,
                [&](const CardSet& owned) { model.setCards(rules, cards, owned, {}); });
        model.setCards(rules, cards, {}, {});
        const auto state = [&](int row, int column) {
            return model.index(row, column).data(Qt::CheckStateRole).toInt();
        };
        QVERIFY(model.setData(model.index(1, 0), Qt::Checked, Qt::CheckStateRole));
        QCOMPARE(state(1, 6), Qt::Checked);
        QCOMPARE(state(2, 6), Qt::Unchecked);
        QCOMPARE(state(0, 6), Qt::PartiallyChecked);
        QVERIFY(model.index(1, 6).data(CardModel::differsFromPinnedRole).toBool());
        QVERIFY(!model.index(2, 6).data(CardModel::differsFromPinnedRole).toBool());
        QVERIFY(model.setData(model.index(0, 0), Qt::Checked, Qt::CheckStateRole));
        QCOMPARE(model.pointsText(), "32/32");
        QVERIFY(!model.setData(model.index(2, 2), Qt::Checked, Qt::CheckStateRole));
    }
};

TOWER_SUITE(CardModelTest)

} // namespace tower::arcade

#include "card_model_test.moc"
