#include "views/neutral/neutral_inputs.h"

#include "models/common/text.h"

namespace tower {

void addPointsInput(InputBar& inputs, const Session& session, const QString& caption,
                    const Access<qint64>& access) {
    inputs.addCount(caption, access, [&session] {
        return InputBar::Bounds{0, compiled<NeutralRules>(session.rules())->mostPoints};
    });
}

void addNeutralStateInputs(InputBar& inputs, const Session& session) {
    constexpr int levelCharacters = 6;
    for (int tier = 0; tier < tierCount; ++tier) {
        inputs.addCount(
            tierName(tier),
            Access<qint64>::to([tier](auto& profile) -> auto& { return profile.neutral.levels[tier]; }),
            [&session, tier] {
                const int maxLevel = session.profile().neutral.points.maxLevel;
                return InputBar::Bounds{0, compiled<NeutralRules>(session.rules())->cap(tier, maxLevel)};
            },
            levelCharacters);
    }
    addPointsInput(inputs, session, Text::tr("×2 points"),
                   Access<qint64>::to([](auto& profile) -> auto& { return profile.neutral.points.production; }));
    addPointsInput(inputs, session, Text::tr("+5% points"),
                   Access<qint64>::to([](auto& profile) -> auto& { return profile.neutral.points.maxLevel; }));
    inputs.setCheck([&session](const Profile& profile) {
        compiled<NeutralRules>(session.rules())->requireValid(profile.neutral.levels, profile.neutral.points);
    });
}

void addSphereInput(InputBar& inputs) {
    inputs.addAmount(Text::tr("Sphere size"),
                     Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.sphere; }));
}

} // namespace tower
