#include "views/adventure/cheats_pane.h"

#include "models/adventure/cheat_plan_report.h"
#include "models/common/text.h"
#include "views/adventure/player_inputs.h"
#include "views/common/pin_button.h"
#include "views/common/sheet.h"

namespace tower {
namespace {

void addLevelInputs(InputBar& inputs, const Session& session) {
    const auto limit = [&session] {
        return (*compiled<CheatRules>(session.rules()))[session.profile().cheats.shown].limit();
    };
    const auto owned =
        Access<qint64>::to([](auto& profile) -> auto& { return profile.cheats.owned[profile.cheats.shown]; });
    const auto more =
        Access<qint64>::to([](auto& profile) -> auto& { return profile.cheats.more[profile.cheats.shown]; });
    const auto wanted = [=](const Profile& profile) {
        return std::max(owned.get(profile), std::min<qint64>(owned.get(profile) + more.get(profile), limit()));
    };
    inputs.addCount(Text::tr("Levels owned"), owned, [=] { return InputBar::Bounds{0, limit()}; });
    // Two ways to say the same thing, each following the other.
    inputs.addCount(Text::tr("Buy"),
                    {[=](const Profile& profile) { return wanted(profile) - owned.get(profile); }, more.set},
                    [=, &session] { return InputBar::Bounds{0, limit() - owned.get(session.profile())}; });
    inputs.addCount(
        Text::tr("Up to level"),
        {wanted, [=](Profile& profile, qint64 level) { more.set(profile, level - owned.get(profile)); }},
        [=, &session] { return InputBar::Bounds{owned.get(session.profile()), limit()}; });
}

QWidget* addTokensInput(InputBar& inputs) {
    return inputs.addAmount(Text::tr("Your tokens"),
                            Access<Number>::to([](auto& profile) -> auto& { return profile.cheats.tokens; }));
}

QWidget* pricesSheet(Session& session) {
    auto* sheet = new Sheet(session, [](const ReportInputs& in, Progress&) {
        return cheatsReport(in.book, in.profile.cheats, in.format);
    });
    QStringList names;
    for (const Cheat cheat : allCheats) {
        names += cheatName(cheat);
    }
    sheet->inputs().addChoice(Text::tr("Cheat"), names,
                              Access<int>::to([](auto& profile) -> auto& { return profile.cheats.shown; }));
    addLevelInputs(sheet->inputs(), session);
    addTokensInput(sheet->inputs());
    return sheet;
}

SheetResult planCheats(const ReportInputs& in, Progress& progress) {
    Profile profile = in.profile;
    const CheatGoal goal{profile.cheatPlanHasTarget ? std::optional(profile.cheatTarget) : std::nullopt,
                         profile.cheats.tokens};
    auto [report, purchase] =
        cheatPlanReport(in.book, profile.player, profile.cheats.owned, goal, in.format, progress);
    if (purchase) {
        profile.player = purchase->result;
        profile.cheats.owned[Cheat::Hearts] += purchase->hearts;
        profile.cheats.owned[Cheat::Armor] += purchase->armor;
        profile.cheats.tokens = std::max(Number(0), profile.cheats.tokens - purchase->cost);
    }
    return {std::move(report), profile};
}

QWidget* cheatPlanSheet(Session& session) {
    auto* sheet = new Sheet(session, planCheats, Sheet::Run::InBackground);
    InputBar& inputs = sheet->inputs();
    addPlayerInputs(inputs, session);
    for (const Cheat cheat : {Cheat::Hearts, Cheat::Armor}) {
        inputs
            .addCount(cheat == Cheat::Hearts ? Text::tr("Hearts levels") : Text::tr("Armor levels"),
                      Access<qint64>::to([cheat](auto& profile) -> auto& { return profile.cheats.owned[cheat]; }),
                      [&session, cheat] {
                          return InputBar::Bounds{0, (*compiled<CheatRules>(session.rules()))[cheat].limit()};
                      })
            ->setToolTip(Text::tr("The levels of this cheat that you own. Your stats already include them."));
    }
    inputs.addChoice(Text::tr("Plan for"), {Text::tr("Tokens"), Text::tr("Distance")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.cheatPlanHasTarget; }));
    inputs.showOnlyIf(addTokensInput(inputs), [](const Profile& profile) { return !profile.cheatPlanHasTarget; });
    inputs.showOnlyIf(
        addDistanceInput(inputs, session, Text::tr("Target distance"),
                         Access<qint64>::to([](auto& profile) -> auto& { return profile.cheatTarget; })),
        [](const Profile& profile) { return profile.cheatPlanHasTarget; });
    sheet->addApplyButton(
        Text::tr("Add the purchase to your stats and levels, and take its cost from your tokens."));
    return sheet;
}

} // namespace

CheatsPane::CheatsPane(Session& session)
    : Pane(Text::tr("Cheats"), Text::tr("What Adventure's cheats cost in Arcade tokens, and which to buy."),
           {{"prices", Text::tr("Prices"), [&session] { return pricesSheet(session); }},
            {"plan", Text::tr("Plan"), [&session] { return cheatPlanSheet(session); }}},
           makePinButton(session)) {}

} // namespace tower
