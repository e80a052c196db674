#include "views/neutral/plan_sheet.h"

#include "models/common/text.h"
#include "models/neutral/rules/neutral_rules.h"
#include "models/neutral/rules/sphere_rewards.h"
#include "views/neutral/neutral_fields.h"

namespace tower::neutral {
namespace {

/// The access to a term of the plan. Under other terms another reward may be the furthest, so the one that is being
/// followed is let go.
template <typename Value>
Access<Value> asTerm(Access<Value> access) {
    access.set = [set = access.set](Profile& profile, const Value& value) {
        set(profile, value);
        profile.neutral.followedSize = 0;
    };
    return access;
}

void addGoalFields(InputBar& inputs, const Planning& planning) {
    using Kind = Goal::Kind;
    // The menu has an entry for each kind before Reward, and then one for each reward.
    constexpr int firstReward = static_cast<int>(Kind::Reward);
    const auto rewards = compiled<SphereRewards>(planning.book());
    QStringList names{NeutralText::tr("Furthest reward"), NeutralText::tr("Next reward"), NeutralText::tr("A size"),
                      NeutralText::tr("Prestiges")};
    for (const SphereReward& reward : rewards->bySize()) {
        names += rewards->nameOf(reward);
    }
    const auto indexOf = [rewards](const Profile& profile) {
        const Goal& goal = profile.neutral.goal;
        return static_cast<int>(goal.kind) + (goal.kind == Kind::Reward ? rewards->indexFrom(goal.size) : 0);
    };
    const auto choose = [rewards](Profile& profile, int index) {
        Goal& goal = profile.neutral.goal;
        goal.kind = static_cast<Kind>(std::min(index, int(firstReward)));
        if (goal.kind == Kind::Reward) {
            goal.size = rowOf(rewards->bySize(), index - firstReward).size;
        }
    };
    inputs.addMenu({NeutralText::tr("Goal"), NeutralText::tr("What the plan reaches as soon as it can.")}, names,
                   asTerm<int>({indexOf, choose}));
    const auto showFor = [&](Kind kind, QWidget* field) {
        inputs.showOnlyIf(field, [kind](const Profile& profile) { return profile.neutral.goal.kind == kind; });
    };
    showFor(Kind::FurthestReward,
            inputs.addAmount(
                {NeutralText::tr("Within hours"),
                 NeutralText::tr("The goal is the furthest reward that you can have in this time.")},
                asTerm(Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.goal.hours; }))));
    showFor(Kind::Size,
            inputs.addAmount(
                {NeutralText::tr("Target sphere size"), NeutralText::tr("The sphere size that you want to reach.")},
                Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.goal.size; })));
    showFor(Kind::Prestiges,
            inputs.addCount(
                {NeutralText::tr("Target points"),
                 NeutralText::tr("How many prestige points you want to have in all.")},
                Access<qint64>::to([](auto& profile) -> auto& { return profile.neutral.goal.prestiges; }),
                [&planning] { return InputBar::Bounds{0, compiled<NeutralRules>(planning.book())->mostPoints}; }));
}

void addResetFields(InputBar& inputs) {
    enum Allowed { Both, OnlyPrestiges, Neither };
    inputs.addMenu(
        {NeutralText::tr("The plan may"),
         NeutralText::tr("A prestige or a respec also costs you most of your maximum orbs. If you want to "
                         "keep those, rule it out here.")},
        {NeutralText::tr("Prestige and respec"), NeutralText::tr("Prestige only"), NeutralText::tr("Only buy")},
        asTerm<int>({[](const Profile& profile) {
                         const AllowedResets& resets = profile.neutral.resets;
                         if (!resets.prestige) {
                             return Neither;
                         }
                         return resets.mostRespecs == 0 ? OnlyPrestiges : Both;
                     },
                     [](Profile& profile, int allowed) {
                         profile.neutral.resets.prestige = allowed != Neither;
                         profile.neutral.resets.mostRespecs = allowed == Both ? AllowedResets::unlimited : 0;
                     }}));
    inputs.addAmount(
        {NeutralText::tr("Prestige at size"),
         NeutralText::tr("If your game offers a prestige at a sphere size, type it here. With 0, we take it "
                         "that every tier must be at its cap, as the wiki said in 2023.")},
        asTerm(Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.resets.prestigeSize; })));
}

void addVisitsField(InputBar& inputs) {
    inputs.addAmount(
        {NeutralText::tr("Hours between visits"),
         NeutralText::tr("If you look in on the game only every 8 hours, type 8, and every step falls on "
                         "such a visit. With 0, you come whenever a step is due.")},
        asTerm(Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.visitHours; })));
}

void addNotifyField(InputBar& inputs) {
    inputs.addChoice({NeutralText::tr("Notify me"),
                      NeutralText::tr("Shows a desktop notification when the next step is due, as long as Tower "
                                      "Companion is open.")},
                     {NeutralText::tr("No"), NeutralText::tr("Yes")},
                     {[](const Profile& profile) { return profile.neutral.notifies ? 1 : 0; },
                      [](Profile& profile, int notifies) {
                          NeutralInputs& neutral = profile.neutral;
                          neutral.notifies = notifies == 1;
                          // A step can only fall due on a clock that runs.
                          if (neutral.asOf == 0) {
                              neutral.asOf = QDateTime::currentSecsSinceEpoch();
                          }
                      }});
}

} // namespace

QWidget* makePlanSheet(const Planning& planning, PlanReportOf reportOf) {
    auto* sheet = new Sheet(
        planning,
        [reportOf](const ReportInputs& in, Progress& progress) {
            return SheetResult(reportOf(in.book, in.profile.neutral, in.format, in.now, progress), in.profile,
                               &Profile::neutral);
        },
        Sheet::Timing::InBackground);
    InputBar& inputs = sheet->inputs();
    addLevelFields(inputs, planning);
    inputs.startRow();
    addResourcesField(inputs);
    addIncomeField(inputs);
    addSphereField(inputs);
    addGoalFields(inputs, planning);
    inputs.startMore();
    addVisitsField(inputs);
    addNotifyField(inputs);
    addResetFields(inputs);
    addBestSphereField(inputs);
    sheet->allowFolding();
    return sheet;
}

} // namespace tower::neutral
