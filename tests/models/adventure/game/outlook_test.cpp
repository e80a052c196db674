#include "models/adventure/game/game_setup.h"
#include "models/adventure/game/outlook.h"
#include "models/adventure/game/room_text.h"
#include "tests/support/suite.h"

namespace tower::adventure {

class OutlookTest : public QObject {
    Q_OBJECT

    static QString stepsIn(const QString& corridor) {
        const GameRulesPtr rules = compiled<GameRules>(Rulebook::builtIn());
        const QString wall(corridor.size(), u'#');
        const Room room = readRoom(QStringList{wall, corridor, wall}.join('\n'));
        QStringList steps;
        for (const auto& [from, to] : stepsIfHeroWaits(*rules, gameIn(*rules, room, 25, {50, 6, 7}))) {
            steps += QString("%1>%2").arg(from.x()).arg(to.x());
        }
        return steps.join(' ');
    }

private slots:
    /// Enemies act in reading order, so one that is listed first finds the tile ahead still taken.
    void onlyEnemiesThatWillMoveHaveAStep() {
        QCOMPARE(stepsIn("@..EE#"), "3>2 4>3");
        QCOMPARE(stepsIn("#EE..@"), "2>3");
        QCOMPARE(stepsIn("@EE.E#"), "4>3");
        QCOMPARE(stepsIn("@.G.E#"), "");
    }
};

TOWER_SUITE(OutlookTest)

} // namespace tower::adventure

#include "outlook_test.moc"
