#include "views/adventure/cheats_pane.h"

#include "models/adventure/cheat_plan_report.h"
#include "models/adventure/cheats_report.h"
#include "models/common/text.h"
#include "views/adventure/player_inputs.h"
#include "views/common/compare_button.h"
#include "views/common/sheet.h"

namespace tower {
namespace {

void addLevelInputs(InputBar& inputs, const Planning& planning) {
    const auto limit = [&planning] {
        return (*compiled<CheatRules>(planning.book()))[planning.profile().adventure.cheats.shown].limit();
    };
    const auto owned = Access<qint64>::to(
        [](auto& profile) -> auto& { return profile.adventure.cheats.owned[profile.adventure.cheats.shown]; });
    const auto more = Access<qint64>::to(
        [](auto& profile) -> auto& { return profile.adventure.cheats.more[profile.adventure.cheats.shown]; });
    const auto wanted = [=](const Profile& profile) {
        return std::max(owned.get(profile), std::min<qint64>(owned.get(profile) + more.get(profile), limit()));
    };
    inputs.addCount(Text::tr("Levels owned"), owned, [=] { return InputBar::Bounds{0, limit()}; });
    // Two ways to say the same thing, each following the other.
    inputs.addCount(Text::tr("Buy"),
                    {[=](const Profile& profile) { return wanted(profile) - owned.get(profile); }, more.set},
                    [=, &planning] { return InputBar::Bounds{0, limit() - owned.get(planning.profile())}; });
    inputs.addCount(
        Text::tr("Up to level"),
        {wanted, [=](Profile& profile, qint64 level) { more.set(profile, level - owned.get(profile)); }},
        [=, &planning] { return InputBar::Bounds{owned.get(planning.profile()), limit()}; });
}

QWidget* addTokensInput(InputBar& inputs) {
    return inputs.addAmount(Text::tr("Your tokens"), Access<Number>::to([](auto& profile) -> auto& {
                                return profile.adventure.cheats.tokens;
                            }));
}

QWidget* pricesSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return cheatsReport(in.book, in.profile.adventure.cheats, in.format);
    });
    QStringList names;
    for (const Cheat cheat : allCheats) {
        names += cheatName(cheat);
    }
    sheet->inputs().addChoice(Text::tr("Cheat"), names, Access<int>::to([](auto& profile) -> auto& {
                                  return profile.adventure.cheats.shown;
                              }));
    addLevelInputs(sheet->inputs(), planning);
    addTokensInput(sheet->inputs());
    return sheet;
}

SheetResult planCheats(const ReportInputs& in, Progress& progress) {
    Profile profile = in.profile;
    const CheatGoal goal{profile.adventure.planHasTarget ? std::optional(profile.adventure.target) : std::nullopt,
                         profile.adventure.cheats.tokens};
    auto [report, purchase] = cheatPlanReport(in.book, profile.adventure.player, profile.adventure.cheats.owned,
                                              goal, in.format, progress);
    if (purchase) {
        profile.adventure.player = purchase->result;
        profile.adventure.cheats.owned[Cheat::Hearts] += purchase->hearts;
        profile.adventure.cheats.owned[Cheat::Armor] += purchase->armor;
        profile.adventure.cheats.tokens = std::max(Number(0), profile.adventure.cheats.tokens - purchase->cost);
    }
    return {std::move(report), profile};
}

QWidget* cheatPlanSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, planCheats, Sheet::Run::InBackground);
    InputBar& inputs = sheet->inputs();
    addPlayerInputs(inputs, planning);
    for (const Cheat cheat : {Cheat::Hearts, Cheat::Armor}) {
        inputs
            .addCount(cheat == Cheat::Hearts ? Text::tr("Hearts levels") : Text::tr("Armor levels"),
                      Access<qint64>::to(
                          [cheat](auto& profile) -> auto& { return profile.adventure.cheats.owned[cheat]; }),
                      [&planning, cheat] {
                          return InputBar::Bounds{0, (*compiled<CheatRules>(planning.book()))[cheat].limit()};
                      })
            ->setToolTip(Text::tr("The levels of this cheat that you own. Your stats already include them."));
    }
    inputs.addChoice(Text::tr("Plan for"), {Text::tr("Tokens"), Text::tr("Distance")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.adventure.planHasTarget; }));
    inputs.showOnlyIf(addTokensInput(inputs),
                      [](const Profile& profile) { return !profile.adventure.planHasTarget; });
    inputs.showOnlyIf(
        addDistanceInput(inputs, planning, Text::tr("Target distance"),
                         Access<qint64>::to([](auto& profile) -> auto& { return profile.adventure.target; })),
        [](const Profile& profile) { return profile.adventure.planHasTarget; });
    sheet->addApplyButton(
        Text::tr("Add the purchase to your stats and levels, and take its cost from your tokens."));
    return sheet;
}

} // namespace

CheatsPane::CheatsPane(const Planning& planning)
    : Pane(Text::tr("Cheats"), Text::tr("What Adventure's cheats cost in Arcade tokens, and which to buy."),
           {{"prices", Text::tr("Prices"), [&planning] { return pricesSheet(planning); }},
            {"plan", Text::tr("Plan"), [&planning] { return cheatPlanSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower
