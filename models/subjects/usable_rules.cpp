#include "models/subjects/usable_rules.h"

#include "models/adventure/game/game_rules.h"
#include "models/arcade/wagers.h"
#include "models/cavern/cavern_rules.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/formula/work_budget.h"
#include "models/jumble/jumble_rules.h"
#include "models/manor/manor.h"
#include "models/neutral/rules/neutral_rules.h"
#include "models/neutral/rules/sphere_rewards.h"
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
        {Text::tr("Adventure"), buildViews<adventure::EnemyRules, adventure::CheatRules, adventure::GameRules>},
        {Text::tr("Neutral"), buildViews<neutral::NeutralRules, neutral::SphereRewards>},
        {Text::tr("Lucky Wheel"),
         [](const RulebookPtr& book) { const wheel::LuckyWheel wheel(book, {}, leastWager(book)); }},
        {Text::tr("Jumble"),
         [](const RulebookPtr& book) {
             const jumble::IconSource icons(compiled<jumble::JumbleRules>(book)->weights(leastWager(book), {}));
         }},
        {Text::tr("Perfect Space"), buildViews<space::SpaceRules>},
        {Text::tr("Manor"), [](const RulebookPtr& book) { const manor::Manor estate(book, {0}); }},
        {Text::tr("Cavern"), buildViews<cavern::CavernRules>},
    };
}

} // namespace

QStringList unusableOverrides(const RulebookPtr& book) {
    // This is several times what any subject needs under the built-in rules. One that needs more passes, and
    // reports a fault when it is used.
    constexpr Work workPerSubject = 50 * workPerMillisecond;
    if (book->overriddenIds().isEmpty()) {
        return {};
    }
    QStringList problems;
    for (const Subject& subject : subjects()) {
        attempt([&] { WorkBudget(workPerSubject).run([&] { subject.build(book); }); },
                [&](const QString& cause) {
                    problems += Text::tr("%1 cannot work under these rules. %2").arg(subject.name, cause);
                });
    }
    return problems;
}

void requireUsable(const RulebookPtr& book, const RulebookPtr& earlier) {
    const QStringList problems = unusableOverrides(book);
    const QStringList known = problems.isEmpty() ? QStringList() : unusableOverrides(earlier);
    for (const QString& problem : problems) {
        if (!known.contains(problem)) {
            throw InputError(Cause::Unsupported, problem);
        }
    }
}

} // namespace tower
