#include "models/desk/usable_rules.h"

#include "models/adventure/game/game_rules.h"
#include "models/arcade/wagers.h"
#include "models/cavern/cavern_rules.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/jumble/jumble_rules.h"
#include "models/manor/manor.h"
#include "models/neutral/neutral_rules.h"
#include "models/neutral/sphere_rewards.h"
#include "models/space/space_rules.h"
#include "models/wheel/lucky_wheel.h"

namespace tower {
namespace {

template <typename... Typed>
void buildViews(const RulebookPtr& book) {
    (compiled<Typed>(book), ...);
}

qint64 leastWager(const RulebookPtr& book) {
    return book->rule("arcade.wager.least").whole();
}

struct Subject {
    QString name;
    void (*build)(const RulebookPtr& book);
};

std::vector<Subject> subjects() {
    return {
        {Text::tr("Adventure"), buildViews<EnemyRules, CheatRules, GameRules>},
        {Text::tr("Neutral"), buildViews<NeutralRules, SphereRewards>},
        {Text::tr("Lucky Wheel"),
         [](const RulebookPtr& book) { const LuckyWheel wheel(book, {}, leastWager(book)); }},
        {Text::tr("Jumble"),
         [](const RulebookPtr& book) {
             const IconSource icons(compiled<JumbleRules>(book)->weights(leastWager(book), {}));
         }},
        {Text::tr("Perfect Space"), buildViews<space::SpaceRules>},
        {Text::tr("Manor"), [](const RulebookPtr& book) { const manor::Manor estate(book, {0}); }},
        {Text::tr("Cavern"), buildViews<cavern::CavernRules>},
    };
}

} // namespace

QStringList unusableOverrides(const RulebookPtr& book) {
    QStringList problems;
    for (const Subject& subject : book->overriddenIds().isEmpty() ? std::vector<Subject>() : subjects()) {
        attempt([&] { subject.build(book); },
                [&](const QString& cause) {
                    problems += Text::tr("%1 cannot work under these rules. %2").arg(subject.name, cause);
                });
    }
    return problems;
}

void requireUsable(const RulebookPtr& book, const RulebookPtr& earlier) {
    for (const QString& problem : unusableOverrides(book)) {
        if (!unusableOverrides(earlier).contains(problem)) {
            throw InputError(Cause::Unsupported, problem);
        }
    }
}

} // namespace tower
