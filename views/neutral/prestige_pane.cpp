#include "views/neutral/prestige_pane.h"

#include "models/common/text.h"
#include "models/neutral/reports/plan_reports.h"
#include "models/neutral/reports/splits_report.h"
#include "views/neutral/neutral_fields.h"
#include "views/neutral/plan_sheet.h"
#include "views/report/compare_button.h"

namespace tower::neutral {
namespace {

QWidget* splitsSheet(const Planning& planning) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        const NeutralInputs& inputs = in.profile.neutral;
        NeutralAdvice advice = splitsReport(in.book, inputs, in.format, in.now, progress);
        advice.report =
            markedIfWhatIf(std::move(advice.report), inputs, {true, inputs.splitsWithinBudget}, in.format);
        return SheetResult(std::move(advice), in.profile, &Profile::neutral);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Timing::InBackground);
    InputBar& inputs = sheet->inputs();
    addWhatIfFields(inputs, planning, {.points = true, .budget = true});
    inputs.addChoice({NeutralText::tr("Levels"),
                      NeutralText::tr("Whether each split has every tier at its cap, or the best levels that the "
                                      "resources buy from level 0.")},
                     {NeutralText::tr("Maxed out"), NeutralText::tr("Within the budget")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.neutral.splitsWithinBudget; }));
    sheet->allowFolding();
    return sheet;
}

} // namespace

PrestigePane::PrestigePane(const Planning& planning)
    : Pane(NeutralText::tr("Prestige"),
           NeutralText::tr("When to prestige or respec, and how to split your points."),
           {{"roadmap", NeutralText::tr("Roadmap"), [&planning] { return makePlanSheet(planning, roadmapReport); },
             true},
            {"caps", NeutralText::tr("Splits"), [&planning] { return splitsSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::neutral
