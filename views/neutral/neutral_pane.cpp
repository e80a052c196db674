#include "views/neutral/neutral_pane.h"

#include "models/common/text.h"
#include "models/neutral/neutral_report.h"
#include "models/neutral/planner/plan_report.h"
#include "views/common/compare_button.h"
#include "views/common/sheet.h"
#include "views/neutral/neutral_fields.h"

namespace tower {
namespace {

QWidget* ratesSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return neutralReport(in.book, in.profile.neutral.state, in.format);
    });
    addNeutralStateInputs(sheet->inputs(), planning);
    addSphereInput(sheet->inputs());
    return sheet;
}

SheetResult planPurchases(const ReportInputs& in, Progress& progress) {
    Profile profile = in.profile;
    auto [report, plan] =
        purchaseReport(in.book, profile.neutral.state, profile.neutral.purchase, in.format, progress);
    if (plan) {
        profile.neutral.state.levels = plan->levels;
        profile.neutral.purchase.budget -=
            profile.neutral.purchase.kind == PurchaseGoal::Kind::Budget ? plan->cost : 0;
    }
    SheetResult result(std::move(report));
    if (profile != in.profile) {
        result.offer(
            result.report.answers.front().id,
            {Text::tr("Apply"), Text::tr("Make the plan's levels yours, and take its cost from the budget.")},
            profile);
    }
    return result;
}

QWidget* purchaseSheet(const Planning& planning) {
    using Kind = PurchaseGoal::Kind;
    auto* sheet = new Sheet(planning, planPurchases, Sheet::Run::InBackground);
    InputBar& inputs = sheet->inputs();
    addNeutralStateInputs(inputs, planning);
    addSphereInput(inputs);
    inputs.startRow();
    inputs.addChoice(Text::tr("Plan for"), {Text::tr("A budget"), Text::tr("A rate"), Text::tr("A size in time")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.neutral.purchase.kind; }));
    const auto addGoal = [&](Kind kind, const QString& caption, Number PurchaseGoal::* figure) {
        inputs.showOnlyIf(inputs.addAmount(caption, Access<Number>::to([figure](auto& profile) -> auto& {
                                               return profile.neutral.purchase.*figure;
                                           })),
                          [kind](const Profile& profile) { return profile.neutral.purchase.kind == kind; });
    };
    addGoal(Kind::Budget, Text::tr("Budget"), &PurchaseGoal::budget);
    addGoal(Kind::Rate, Text::tr("Target rate"), &PurchaseGoal::rate);
    addGoal(Kind::Size, Text::tr("Target size"), &PurchaseGoal::size);
    addGoal(Kind::Size, Text::tr("Within hours"), &PurchaseGoal::hours);

    return sheet;
}

} // namespace

NeutralPane::NeutralPane(const Planning& planning)
    : Pane(Text::tr("Neutral"), Text::tr("How fast your levels grow the sphere, and what to buy next."),
           {{"rates", Text::tr("Rates"), [&planning] { return ratesSheet(planning); }},
            {"plan", Text::tr("Plan"), [&planning] { return purchaseSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower
