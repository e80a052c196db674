#include "tests/support/window.h"

class ObservableTest : public QObject {
    Q_OBJECT

private slots:
    void aListenerThatFailsDoesNotSilenceTheRest() {
        Driver user("rules");
        observe({&user.session.rules}, user.window.get(),
                [] { throw InputError(Cause::Syntax, "A listener failed."); });
        user.open("enemies");
        user.session.rules.edit("Edit", overriding("'adventure.enemy.health': 77"));
        QCOMPARE(user.cell(10, "health"), "77");
        QCOMPARE(user.session.notices.all(), QStringList{"A listener failed."});
    }
};

TOWER_SUITE(ObservableTest)
#include "observable_test.moc"
