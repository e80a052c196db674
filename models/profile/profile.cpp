#include "models/profile/profile.h"

#include "models/common/random.h"
#include "models/storage/fields.h"

#include <limits>

namespace tower {
namespace {

template <typename Fields, typename AnyProfile>
void listFields(Fields& fields, AnyProfile& profile) {
    constexpr qint64 modest = 9999;
    constexpr qint64 highestLevel = 1'000'000'000'000;
    fields.count("enemies.sword", profile.player.sword, 0, modest);
    fields.count("enemies.armor", profile.player.armor, 0, modest);
    fields.count("enemies.hearts", profile.player.hearts, 1, modest);
    fields.flag("enemies.impaler", profile.player.impaler);
    fields.count("enemies.distance", profile.distance, 0, modest);

    fields.choice("cheats.shown", profile.cheats.shown, cheatIds());
    fields.amount("cheats.tokens", profile.cheats.tokens);
    for (const Cheat cheat : allCheats) {
        const QString id = cheatIds().at(static_cast<int>(cheat));
        fields.count("cheats.owned." + id, profile.cheats.owned[cheat], 0, modest);
        fields.count("cheats.more." + id, profile.cheats.more[cheat], 0, modest);
    }

    for (int tier = 0; tier < tierCount; ++tier) {
        fields.count("neutral.levels." + tierIds().at(tier), profile.neutral.levels[tier], 0, highestLevel);
    }
    fields.count("neutral.production", profile.neutral.points.production, 0, modest);
    fields.count("neutral.max_level", profile.neutral.points.maxLevel, 0, modest);
    fields.amount("neutral.sphere", profile.neutral.sphere);
    fields.count("prestige.points", profile.prestigePoints, 0, modest);

    fields.flag("cheats.plan.has_target", profile.cheatPlanHasTarget);
    fields.count("cheats.plan.target", profile.cheatTarget, 0, modest);
    fields.choice("neutral.plan.goal", profile.purchase.kind, {"budget", "rate", "size"});
    fields.amount("neutral.plan.budget", profile.purchase.budget);
    fields.amount("neutral.plan.rate", profile.purchase.rate);
    fields.amount("neutral.plan.size", profile.purchase.size);
    fields.amount("neutral.plan.hours", profile.purchase.hours);
    fields.amount("prestige.budget", profile.prestigeBudget);
    fields.choice("prestige.goal", profile.prestigeGoal, prestigeGoalNames());
    fields.amount("prestige.income", profile.income);

    fields.count("maze.seed", profile.maze.seed, 0, largestSeed);
    fields.count("maze.x", profile.maze.x, 0, modest);
    fields.count("maze.y", profile.maze.y, 0, modest);
    fields.count("practice.seed", profile.practice.seed, 0, largestSeed);
    fields.count("practice.distance", profile.practice.distance, 0, modest);
    fields.count("practice.hearts", profile.practice.hearts, 1, modest);
    fields.count("practice.sword", profile.practice.sword, 0, modest);
    fields.count("practice.armor", profile.practice.armor, 0, modest);
    fields.count("practice.keys", profile.practice.keys, 0, modest);
    fields.count("practice.bombs", profile.practice.bombs, 0, modest);

    constexpr qint64 billion = 1'000'000'000;
    fields.counts("cards.owned", profile.cards.tiers, Winnings::largestTotal);
    fields.flag("cards.shows_won_here", profile.showsCardsWonHere);
    fields.count("arcade.wager", profile.wager, 0, billion);
    fields.counts("jumble.weights", profile.jumble.weights, billion);
    fields.count("jumble.wager", profile.jumble.wager, 0, billion);
    fields.flag("jumble.extended", profile.jumble.extended);
    fields.text("jumble.aim", profile.jumble.aim);
    fields.count("jumble.accuracy_percent", profile.jumble.accuracyPercent, 0, 100);
    fields.count("jumble.games", profile.jumble.games, 1, billion);
    fields.count("jumble.seed", profile.jumble.seed, 0, largestSeed);

    fields.text("formula.text", profile.formula.formula);
    fields.text("formula.second", profile.formula.other);
    fields.text("formula.variable", profile.formula.variable);
    fields.count("formula.from", profile.formula.from, -FormulaInputs::furthest, FormulaInputs::furthest);
    fields.count("formula.to", profile.formula.to, -FormulaInputs::furthest, FormulaInputs::furthest);
    fields.amount("formula.step", profile.formula.step);
    fields.text("formula.observed", profile.formula.observed);

    manor::ManorInputs::visit(fields, profile.manor);
    fields.texts("cavern.rooms", profile.cavern.rooms);
    fields.group("cavern.settings", profile.cavern.settings, [](auto& each, auto& settings) {
        using cavern::Settings;
        each.count("seed", settings.seed, 0, largestSeed);
        each.count("width", settings.width, 1, Settings::widest);
        each.count("height", settings.height, 1, Settings::deepest);
        each.count("jitter", settings.jitter, 0, Settings::mostJitter);
        each.count("density", settings.density, 0, Settings::mostDensity);
        each.count("falloff", settings.falloff, Settings::leastFalloff, 100);
    });
}

} // namespace

void visitProfile(const FieldReader& fields, Profile& profile) {
    listFields(fields, profile);
}

void visitProfile(FieldWriter& fields, const Profile& profile) {
    listFields(fields, profile);
}

} // namespace tower
