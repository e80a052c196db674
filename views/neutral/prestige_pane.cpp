#include "views/neutral/prestige_pane.h"

#include "models/common/text.h"
#include "models/neutral/neutral_edits.h"
#include "models/neutral/reports/prestige_report.h"
#include "models/neutral/reports/split_reports.h"
#include "views/neutral/neutral_fields.h"
#include "views/report/compare_button.h"
#include "views/report/sheet.h"

namespace tower::neutral {
namespace {

using ReportOf = Report (*)(const RulebookPtr&, const NeutralInputs&, const NumberFormat&, Progress&);

void addGoalField(InputBar& inputs) {
    inputs.addChoice(
        {NeutralText::tr("Goal"),
         NeutralText::tr("Whether to grow the sphere as fast as possible, or to pay the least for each prestige.")},
        {NeutralText::tr("Fastest reward"), NeutralText::tr("Cheapest prestiges")},
        Access<int>::to([](auto& profile) -> auto& { return profile.neutral.prestigeGoal; }));
}

Sheet* splitsSheet(const Planning& planning, ReportOf reportOf, Explored explored, Sheet::Timing timing) {
    auto* sheet = new Sheet(
        planning,
        [=](const ReportInputs& in, Progress& progress) {
            return markedIfWhatIf(reportOf(in.book, in.profile.neutral, in.format, progress), in.profile.neutral,
                                  explored, in.format);
        },
        timing);
    addWhatIfFields(sheet->inputs(), planning, explored);
    addGoalField(sheet->inputs());
    return sheet;
}

QWidget* fullCapsSheet(const Planning& planning) {
    return splitsSheet(
        planning,
        [](const RulebookPtr& book, const NeutralInputs& inputs, const NumberFormat& format, Progress&) {
            return prestigeReport(book, inputs, format);
        },
        {.points = true}, Sheet::Timing::AtOnce);
}

QWidget* budgetSheet(const Planning& planning) {
    return splitsSheet(planning, budgetSplitsReport, {.points = true, .budget = true}, Sheet::Timing::InBackground);
}

QWidget* respecSheet(const Planning& planning) {
    static constexpr Explored explored{.budget = true};
    const auto source = [](const ReportInputs& in, Progress& progress) {
        const NeutralInputs& inputs = in.profile.neutral;
        auto [report, respec] = respecReport(in.book, inputs, in.format, progress);
        NeutralAdvice advice{markedIfWhatIf(std::move(report), inputs, explored, in.format)};
        if (respec.verdict == RespecVerdict::Yes && !inputs.whatIf.isOn) {
            advice.outcomes.emplace(
                "respec", NeutralAdvice::Offer{{NeutralText::tr("Done"),
                                                NeutralText::tr("Move your points, and set your levels to 0.")},
                                               afterRespec(inputs, respec.respec.points.maxLevel)});
        }
        return withButtons(std::move(advice), in.profile);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Timing::InBackground);
    addLevelFields(sheet->inputs(), planning);
    sheet->inputs().startRow();
    addWhatIfFields(sheet->inputs(), planning, explored);
    addGoalField(sheet->inputs());
    return sheet;
}

QWidget* roadmapSheet(const Planning& planning) {
    Sheet* sheet = splitsSheet(planning, roadmapReport, {.points = true}, Sheet::Timing::InBackground);
    addIncomeField(sheet->inputs());
    sheet->inputs().addCount(
        {NeutralText::tr("Respecs at most"),
         NeutralText::tr("The roadmap uses only those that are worth it. The wiki advises one.")},
        Access<qint64>::to([](auto& profile) -> auto& { return profile.neutral.mostRespecs; }),
        [] { return InputBar::Bounds{0, 99}; });
    return sheet;
}

} // namespace

PrestigePane::PrestigePane(const Planning& planning)
    : Pane(NeutralText::tr("Prestige"),
           NeutralText::tr("Production (×2) or Max level (+5%): how to split your points."),
           {{"caps", NeutralText::tr("Full caps"), [&planning] { return fullCapsSheet(planning); }},
            {"budget", NeutralText::tr("Budget"), [&planning] { return budgetSheet(planning); }},
            {"respec", NeutralText::tr("Respec"), [&planning] { return respecSheet(planning); }},
            {"roadmap", NeutralText::tr("Roadmap"), [&planning] { return roadmapSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::neutral
