#include "tests/support/suite.h"
#include "views/dialogs/searchable_list.h"

#include <QLineEdit>

class SearchableListTest : public QObject {
    Q_OBJECT

private slots:
    void aSearchKeepsTheTextsWithEveryWordAndOneChosen() {
        SearchableList list({"Enemy health", "Enemy attack: d*2", "Health potion", "Armor"});
        const std::unique_ptr<QLineEdit> search(list.makeSearchField("Search"));
        list.choose(2);
        search->setText("HEALTH");
        QCOMPARE(list.model()->rowCount(), 2);
        QCOMPARE(list.chosen(), 2);
        search->setText("d*2 enemy");
        QCOMPARE(list.model()->rowCount(), 1);
        QCOMPARE(list.chosen(), 1);
        search->setText("(");
        QCOMPARE(list.chosen(), -1);
        search->clear();
        QCOMPARE(list.chosen(), 0);
    }
};

TOWER_SUITE(SearchableListTest)
#include "searchable_list_test.moc"
