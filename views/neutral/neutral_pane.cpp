#include "views/neutral/neutral_pane.h"

#include "models/common/text.h"
#include "models/neutral/neutral_report.h"
#include "models/neutral/planner/plan_report.h"
#include "views/common/pin_button.h"
#include "views/common/sheet.h"
#include "views/neutral/neutral_inputs.h"

namespace tower {
namespace {

QWidget* ratesSheet(Session& session) {
    auto* sheet = new Sheet(session, [](const ReportInputs& in, Progress&) {
        return neutralReport(in.book, in.profile.neutral, in.format);
    });
    addNeutralStateInputs(sheet->inputs(), session);
    addSphereInput(sheet->inputs());
    return sheet;
}

SheetResult planPurchases(const ReportInputs& in, Progress& progress) {
    Profile profile = in.profile;
    auto [report, plan] = purchaseReport(in.book, profile.neutral, profile.purchase, in.format, progress);
    if (plan) {
        profile.neutral.levels = plan->levels;
        profile.purchase.budget -= profile.purchase.kind == PurchaseGoal::Kind::Budget ? plan->cost : 0;
    }
    return {std::move(report), profile};
}

QWidget* purchaseSheet(Session& session) {
    using Kind = PurchaseGoal::Kind;
    auto* sheet = new Sheet(session, planPurchases, Sheet::Run::InBackground);
    InputBar& inputs = sheet->inputs();
    addNeutralStateInputs(inputs, session);
    addSphereInput(inputs);
    inputs.startRow();
    inputs.addChoice(Text::tr("Plan for"), {Text::tr("A budget"), Text::tr("A rate"), Text::tr("A size in time")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.purchase.kind; }));
    const auto addGoal = [&](Kind kind, const QString& caption, Number PurchaseGoal::* figure) {
        inputs.showOnlyIf(inputs.addAmount(caption, Access<Number>::to([figure](auto& profile) -> auto& {
                                               return profile.purchase.*figure;
                                           })),
                          [kind](const Profile& profile) { return profile.purchase.kind == kind; });
    };
    addGoal(Kind::Budget, Text::tr("Budget"), &PurchaseGoal::budget);
    addGoal(Kind::Rate, Text::tr("Target rate"), &PurchaseGoal::rate);
    addGoal(Kind::Size, Text::tr("Target size"), &PurchaseGoal::size);
    addGoal(Kind::Size, Text::tr("Within hours"), &PurchaseGoal::hours);
    sheet->addApplyButton(Text::tr("Make the plan's levels yours, and take its cost from the budget."));
    return sheet;
}

} // namespace

NeutralPane::NeutralPane(Session& session)
    : Pane(Text::tr("Neutral"), Text::tr("How fast your levels grow the sphere, and what to buy next."),
           {{"rates", Text::tr("Rates"), [&session] { return ratesSheet(session); }},
            {"plan", Text::tr("Plan"), [&session] { return purchaseSheet(session); }}},
           makePinButton(session)) {}

} // namespace tower
