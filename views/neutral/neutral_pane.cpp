#include "views/neutral/neutral_pane.h"

#include "models/common/text.h"
#include "models/neutral/reports/neutral_report.h"
#include "models/neutral/reports/plan_reports.h"
#include "models/neutral/reports/purchase_report.h"
#include "views/neutral/neutral_fields.h"
#include "views/neutral/plan_sheet.h"
#include "views/report/compare_button.h"

namespace tower::neutral {
namespace {

QWidget* ratesSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return neutralReport(in.book, in.profile.neutral.state, in.format);
    });
    addLevelFields(sheet->inputs(), planning);
    addSphereField(sheet->inputs());
    addBestSphereField(sheet->inputs());
    sheet->allowFolding();
    return sheet;
}

QWidget* purchaseSheet(const Planning& planning) {
    using Kind = PurchaseGoal::Kind;
    static constexpr Explored explored{.budget = true};
    const auto source = [](const ReportInputs& in, Progress& progress) {
        const NeutralInputs& inputs = in.profile.neutral;
        NeutralAdvice advice = purchaseReport(in.book, inputs, in.format, progress);
        if (inputs.purchase.kind == Kind::Budget) {
            advice.report = markedIfWhatIf(std::move(advice.report), inputs, explored, in.format);
        }
        return SheetResult(std::move(advice), in.profile, &Profile::neutral);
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
    sheet->allowFolding();
    return sheet;
}

} // namespace

NeutralPane::NeutralPane(const Planning& planning)
    : Pane(NeutralText::tr("Neutral"), NeutralText::tr("What to buy next, and when."),
           {{"now", NeutralText::tr("Now"), [&planning] { return makePlanSheet(planning, nowReport); }, true},
            {"rates", NeutralText::tr("Rates"), [&planning] { return ratesSheet(planning); }},
            {"plan", NeutralText::tr("One purchase"), [&planning] { return purchaseSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::neutral
