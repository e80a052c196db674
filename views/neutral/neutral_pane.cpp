#include "views/neutral/neutral_pane.h"

#include "models/common/text.h"
#include "models/neutral/reports/neutral_report.h"
#include "models/neutral/reports/now_report.h"
#include "models/neutral/rules/sphere_rewards.h"
#include "views/neutral/neutral_fields.h"
#include "views/report/compare_button.h"

namespace tower::neutral {
namespace {

void addGoalFields(InputBar& inputs, const Planning& planning) {
    using Kind = SphereGoal::Kind;
    // The menu has these two entries, and then one for each reward.
    constexpr int nextRewardIndex = 0;
    constexpr int sizeIndex = 1;
    constexpr int firstRewardIndex = 2;
    const auto rewards = compiled<SphereRewards>(planning.book());
    QStringList names{NeutralText::tr("Next reward"), NeutralText::tr("A size")};
    for (const SphereReward& reward : rewards->bySize()) {
        names += rewards->nameOf(reward);
    }
    const auto indexOf = [rewards](const Profile& profile) {
        const SphereGoal& goal = profile.neutral.goal;
        const auto reward = std::ranges::lower_bound(rewards->bySize(), goal.size, {}, &SphereReward::size);
        if (goal.kind == Kind::NextReward) {
            return nextRewardIndex;
        }
        if (goal.kind == Kind::Size || reward == rewards->bySize().end()) {
            return sizeIndex;
        }
        return firstRewardIndex + static_cast<int>(reward - rewards->bySize().begin());
    };
    inputs.addMenu({NeutralText::tr("Goal"), NeutralText::tr("What the schedule reaches as soon as it can.")},
                   names, {indexOf, [rewards](Profile& profile, int index) {
                               SphereGoal& goal = profile.neutral.goal;
                               if (index == nextRewardIndex) {
                                   goal.kind = Kind::NextReward;
                               } else if (index == sizeIndex) {
                                   goal.kind = Kind::Size;
                               } else {
                                   goal.kind = Kind::Reward;
                                   goal.size = rowOf(rewards->bySize(), index - firstRewardIndex).size;
                               }
                           }});
    inputs.showOnlyIf(
        inputs.addAmount(
            {NeutralText::tr("Target sphere size"), NeutralText::tr("The sphere size that you want to reach.")},
            Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.goal.size; })),
        [indexOf](const Profile& profile) { return indexOf(profile) == sizeIndex; });
}

QWidget* nowSheet(const Planning& planning) {
    auto* sheet = new Sheet(
        planning,
        [](const ReportInputs& in, Progress& progress) {
            return withButtons(nowReport(in.book, in.profile.neutral, in.format, progress), in.profile);
        },
        Sheet::Timing::InBackground);
    InputBar& inputs = sheet->inputs();
    addLevelFields(inputs, planning);
    inputs.startRow();
    addResourcesField(inputs);
    addIncomeField(inputs);
    addSphereField(inputs);
    addAmountField(
        inputs,
        {NeutralText::tr("Prestige at size"),
         NeutralText::tr("If your game offers a prestige at a sphere size, type it here. With 0, we take it "
                         "that every tier must be at its cap, as the wiki said in 2023.")},
        &NeutralInputs::prestigeSize);
    addGoalFields(inputs, planning);
    return sheet;
}

QWidget* ratesSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return neutralReport(in.book, in.profile.neutral.state, in.format);
    });
    addLevelFields(sheet->inputs(), planning);
    addSphereField(sheet->inputs());
    return sheet;
}

QWidget* purchaseSheet(const Planning& planning) {
    using Kind = PurchaseGoal::Kind;
    static constexpr Explored explored{.budget = true};
    const auto source = [](const ReportInputs& in, Progress& progress) {
        const NeutralInputs& inputs = in.profile.neutral;
        NeutralAdvice advice = spendingReport(in.book, inputs, in.format, progress);
        if (inputs.purchase.kind == Kind::Budget) {
            advice.report = markedIfWhatIf(std::move(advice.report), inputs, explored, in.format);
        }
        return withButtons(std::move(advice), in.profile);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Timing::InBackground);
    InputBar& inputs = sheet->inputs();
    addLevelFields(inputs, planning);
    inputs.startRow();
    addWhatIfFields(inputs, planning, explored);
    inputs.addChoice(
        {NeutralText::tr("Plan for"),
         NeutralText::tr(
             "The most growth for your resources, or the cheapest way to a rate, or to a size in time.")},
        {NeutralText::tr("A budget"), NeutralText::tr("A rate"), NeutralText::tr("A size in time")},
        Access<int>::to([](auto& profile) -> auto& { return profile.neutral.purchase.kind; }));
    const auto addGoal = [&](Kind kind, const FieldLabel& label, Number PurchaseGoal::* figure) {
        inputs.showOnlyIf(inputs.addAmount(label, Access<Number>::to([figure](auto& profile) -> auto& {
                                               return profile.neutral.purchase.*figure;
                                           })),
                          [kind](const Profile& profile) { return profile.neutral.purchase.kind == kind; });
    };
    addGoal(Kind::Rate,
            {NeutralText::tr("Target growth/second"),
             NeutralText::tr("How much you want the sphere to grow each second.")},
            &PurchaseGoal::rate);
    addGoal(Kind::Size,
            {NeutralText::tr("Target sphere size"), NeutralText::tr("The sphere size that you want to reach.")},
            &PurchaseGoal::size);
    addGoal(Kind::Size,
            {NeutralText::tr("Within hours"), NeutralText::tr("How long you are willing to wait for that size.")},
            &PurchaseGoal::hours);
    return sheet;
}

} // namespace

NeutralPane::NeutralPane(const Planning& planning)
    : Pane(NeutralText::tr("Neutral"), NeutralText::tr("What to buy next, and when."),
           {{"now", NeutralText::tr("Now"), [&planning] { return nowSheet(planning); }, true},
            {"rates", NeutralText::tr("Rates"), [&planning] { return ratesSheet(planning); }},
            {"plan", NeutralText::tr("One purchase"), [&planning] { return purchaseSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::neutral
