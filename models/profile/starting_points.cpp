#include "models/profile/starting_points.h"

#include "models/rulebook/rulebook.h"

namespace tower {
namespace {

Number powerOfTen(int exponent) {
    return Number::fromDigits("1", exponent);
}

void setNeutral(neutral::NeutralInputs& neutral, const neutral::NeutralState& state, const Number& resources,
                const Number& income) {
    neutral.state = state;
    neutral.resources = resources;
    neutral.income = income;
}

} // namespace

Profile withExample(Profile profile, Example example) {
    profile.adventure = {};
    profile.neutral = {};
    adventure::AdventureInputs& adventure = profile.adventure;
    neutral::NeutralInputs& neutral = profile.neutral;
    manor::ManorInputs& manor = profile.manor;
    const manor::ManorInputs usual;
    manor.level = usual.level;
    manor.gold = usual.gold;
    profile.example = example;
    switch (example) {
    case Example::None: {
        const RulebookPtr book = Rulebook::builtIn();
        adventure.player = {book->rule("adventure.start.sword").count(), 0,
                            book->rule("adventure.start.hearts").count()};
        adventure.distance = 1;
        adventure.cheats.owned = {};
        adventure.cheats.tokens = 0;
        setNeutral(neutral, {}, 0, 0);
        manor.level = 0;
        manor.gold = 0;
        break;
    }
    case Example::Early:
        adventure.player = {7, 1, 5};
        adventure.distance = 10;
        adventure.cheats.owned = {{2, 0, 0, 0}};
        adventure.cheats.tokens = 150;
        setNeutral(neutral, {{{60, 25, 10, 5, 0, 0}}, {}, 90'000}, 50'000, 500);
        manor.level = 20;
        manor.gold = 2000;
        break;
    case Example::Middle:
        break;
    case Example::Late:
        adventure.player = {50, 46, 60, true, 3};
        adventure.hasLantern = adventure.hasEodArmor = true;
        adventure.distance = 120;
        adventure.cheats.owned = {{57, 6, 10, 8}};
        adventure.cheats.tokens = 2'000'000;
        setNeutral(neutral, {{{30'000, 20'000, 15'000, 10'000, 8000, 5000}}, {20, 0}, powerOfTen(22)},
                   powerOfTen(21), powerOfTen(18));
        manor.level = 400;
        manor.gold = 500'000;
        break;
    }
    return profile;
}

} // namespace tower
