#include "models/space/space_rules.h"
#include "tests/support/suite.h"

namespace tower::space {

class SpaceRulesTest : public QObject {
    Q_OBJECT

private slots:
    void rulesThatCannotBeFlownAreNamed() {
        VERIFY_CONTAINS(
            refusal([] { compiled<SpaceRules>(overriding("'space.weapons': [{'id': 'railgun', 'shots': 99}]")); }),
            "rule space.weapons: railgun: shots");
    }
};

TOWER_SUITE(SpaceRulesTest)

} // namespace tower::space

#include "space_rules_test.moc"
