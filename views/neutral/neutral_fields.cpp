#include "views/neutral/neutral_fields.h"

#include "models/common/text.h"
#include "models/neutral/neutral_rules.h"

namespace tower {

void addPointsInput(InputBar& inputs, const Planning& planning, const QString& caption,
                    const Access<qint64>& access) {
    inputs.addCount(caption, access, [&planning] {
        return InputBar::Bounds{0, compiled<NeutralRules>(planning.book())->mostPoints};
    });
}

void addNeutralStateInputs(InputBar& inputs, const Planning& planning) {
    constexpr int levelCharacters = 6;
    for (int tier = 0; tier < tierCount; ++tier) {
        inputs.addCount(
            tierName(tier),
            Access<qint64>::to([tier](auto& profile) -> auto& { return profile.neutral.state.levels[tier]; }),
            [&planning, tier] {
                const int maxLevel = planning.profile().neutral.state.points.maxLevel;
                return InputBar::Bounds{0, compiled<NeutralRules>(planning.book())->cap(tier, maxLevel)};
            },
            levelCharacters);
    }
    addPointsInput(inputs, planning, Text::tr("×2 points"), Access<qint64>::to([](auto& profile) -> auto& {
                       return profile.neutral.state.points.production;
                   }));
    addPointsInput(inputs, planning, Text::tr("+5% points"), Access<qint64>::to([](auto& profile) -> auto& {
                       return profile.neutral.state.points.maxLevel;
                   }));
    inputs.setCheck([&planning](const Profile& profile) {
        compiled<NeutralRules>(planning.book())
            ->requireValid(profile.neutral.state.levels, profile.neutral.state.points);
    });
}

void addSphereInput(InputBar& inputs) {
    inputs.addAmount(Text::tr("Sphere size"),
                     Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.state.sphere; }));
}

} // namespace tower
