#include "views/neutral/prestige_pane.h"

#include "models/common/text.h"
#include "models/neutral/planner/split_reports.h"
#include "models/neutral/prestige_report.h"
#include "views/common/compare_button.h"
#include "views/common/sheet.h"
#include "views/neutral/neutral_fields.h"

namespace tower {
namespace {

void addPrestigePointsInput(InputBar& inputs, const Planning& planning) {
    addPointsInput(inputs, planning, Text::tr("Prestige points"),
                   Access<qint64>::to([](auto& profile) -> auto& { return profile.neutral.prestigePoints; }));
}

QWidget* fullCapsSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return prestigeReport(in.book, in.profile.neutral.prestigePoints, in.format);
    });
    addPrestigePointsInput(sheet->inputs(), planning);
    return sheet;
}

void addGoalInput(InputBar& inputs) {
    inputs.addChoice(Text::tr("Goal"), {Text::tr("Fastest reward"), Text::tr("Cheapest prestiges")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.neutral.prestigeGoal; }));
}

QWidget* budgetSheet(const Planning& planning) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return budgetSplitsReport(in.book, in.profile.neutral.prestigePoints, in.profile.neutral.prestigeBudget,
                                  in.profile.neutral.prestigeGoal, in.format, progress);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Run::InBackground);
    addPrestigePointsInput(sheet->inputs(), planning);
    sheet->inputs().addAmount(Text::tr("Budget"), Access<Number>::to([](auto& profile) -> auto& {
                                  return profile.neutral.prestigeBudget;
                              }));
    addGoalInput(sheet->inputs());
    return sheet;
}

QWidget* respecSheet(const Planning& planning) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return respecReport(in.book, in.profile.neutral.state, in.profile.neutral.purchase.budget,
                            in.profile.neutral.prestigeGoal, in.format, progress);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Run::InBackground);
    addNeutralStateInputs(sheet->inputs(), planning);
    sheet->inputs().startRow();
    sheet->inputs().addAmount(Text::tr("Budget"), Access<Number>::to([](auto& profile) -> auto& {
                                  return profile.neutral.purchase.budget;
                              }));
    addGoalInput(sheet->inputs());
    return sheet;
}

QWidget* roadmapSheet(const Planning& planning) {
    const auto source = [](const ReportInputs& in, Progress& progress) {
        return roadmapReport(in.book, in.profile.neutral.prestigePoints, in.profile.neutral.prestigeGoal,
                             in.profile.neutral.income, in.format, progress);
    };
    auto* sheet = new Sheet(planning, source, Sheet::Run::InBackground);
    addPrestigePointsInput(sheet->inputs(), planning);
    sheet->inputs().addAmount(Text::tr("Income a second"),
                              Access<Number>::to([](auto& profile) -> auto& { return profile.neutral.income; }));
    addGoalInput(sheet->inputs());
    return sheet;
}

} // namespace

PrestigePane::PrestigePane(const Planning& planning)
    : Pane(Text::tr("Prestige"), Text::tr("×2 production or +5% max level: how to split your points."),
           {{"caps", Text::tr("Full caps"), [&planning] { return fullCapsSheet(planning); }},
            {"budget", Text::tr("Budget"), [&planning] { return budgetSheet(planning); }},
            {"respec", Text::tr("Respec"), [&planning] { return respecSheet(planning); }},
            {"roadmap", Text::tr("Roadmap"), [&planning] { return roadmapSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower
