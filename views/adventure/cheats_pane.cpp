#include "views/adventure/cheats_pane.h"

#include "models/adventure/cheats_report.h"
#include "models/adventure/route/route_advice.h"
#include "models/adventure/route/route_report.h"
#include "models/common/text.h"
#include "views/adventure/player_inputs.h"
#include "views/report/compare_button.h"
#include "views/report/sheet.h"

namespace tower::adventure {
namespace {

void addLevelInputs(InputBar& inputs, const Planning& planning) {
    const auto limit = [&planning] {
        return (*compiled<CheatRules>(planning.book()))[planning.profile().adventure.cheats.shown].limit();
    };
    const auto owned =
        cheatLevelAccess(planning, [](const Profile& profile) { return profile.adventure.cheats.shown; });
    const auto more = Access<qint64>::to(
        [](auto& profile) -> auto& { return profile.adventure.cheats.more[profile.adventure.cheats.shown]; });
    const auto wanted = [=](const Profile& profile) {
        return std::max(owned.get(profile), std::min<qint64>(owned.get(profile) + more.get(profile), limit()));
    };
    inputs.addCount(
        {CheatsText::tr("Levels owned"), CheatsText::tr("How often you have bought this cheat, among Adventure's "
                                                        "cheats in the Arcade. Your stats follow it.")},
        owned, [=] { return InputBar::Bounds{0, limit()}; });
    // "Buy" and "Up to level" edit the same stored value, so each follows the other.
    inputs.addCount({CheatsText::tr("Buy"), CheatsText::tr("How many more levels you want.")},
                    {[=](const Profile& profile) { return wanted(profile) - owned.get(profile); }, more.set},
                    [=, &planning] { return InputBar::Bounds{0, limit() - owned.get(planning.profile())}; });
    inputs.addCount(
        {CheatsText::tr("Up to level"), CheatsText::tr("The level that you want to reach.")},
        {wanted, [=](Profile& profile, qint64 level) { more.set(profile, level - owned.get(profile)); }},
        [=, &planning] { return InputBar::Bounds{owned.get(planning.profile()), limit()}; });
}

QWidget* pricesSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return cheatsReport(in.book, in.profile.adventure, in.format);
    });
    QStringList names;
    for (const Cheat cheat : allCheats) {
        names += cheatName(cheat);
    }
    sheet->inputs().addChoice(
        {CheatsText::tr("Cheat"), CheatsText::tr("The cheat whose prices you want to see.")}, names,
        Access<int>::to([](auto& profile) -> auto& { return profile.adventure.cheats.shown; }));
    addLevelInputs(sheet->inputs(), planning);
    addTokensInput(sheet->inputs());
    sheet->allowFolding();
    return sheet;
}

void addTargetInputs(InputBar& inputs, const Planning& planning) {
    enum Aim { NextUnlock, Distance, NamedUnlock };
    const auto aimOf = [](const Profile& profile) {
        const RouteInputs& route = profile.adventure.route;
        if (!route.hasTarget) {
            return NextUnlock;
        }
        return route.targetIsUnlock ? NamedUnlock : Distance;
    };
    inputs.addChoice(
        {CheatsText::tr("Plan for"),
         CheatsText::tr("The next thing that you can unlock, or a distance or an unlock of your choice.")},
        {CheatsText::tr("The next unlock"), CheatsText::tr("A distance"), CheatsText::tr("An unlock")},
        {aimOf, [](Profile& profile, int aim) {
             profile.adventure.route.hasTarget = aim != NextUnlock;
             profile.adventure.route.targetIsUnlock = aim == NamedUnlock;
         }});
    inputs.showOnlyIf(
        addDistanceInput(inputs, planning,
                         {CheatsText::tr("Target distance"),
                          CheatsText::tr("How many rooms from the start you want to get, across plus down.")},
                         Access<qint64>::to([](auto& profile) -> auto& { return profile.adventure.route.target; })),
        [=](const Profile& profile) { return aimOf(profile) == Distance; });
    QStringList ids;
    QStringList names;
    for (const Unlock& unlock : routeTargets(*planning.book())) {
        ids += unlock.id;
        names += CheatsText::tr("%1 at distance %2").arg(unlock.name).arg(unlock.distance);
    }
    inputs.showOnlyIf(
        inputs.addMenu({CheatsText::tr("Unlock"),
                        CheatsText::tr("What you want to find, with the distance from which it drops.")},
                       names,
                       {[ids](const Profile& profile) {
                            return std::max(0, static_cast<int>(ids.indexOf(profile.adventure.route.unlock)));
                        },
                        [ids](Profile& profile, int index) { profile.adventure.route.unlock = ids.value(index); }}),
        [=](const Profile& profile) { return aimOf(profile) == NamedUnlock; });
}

void addTermInputs(InputBar& inputs, const Planning& planning) {
    const auto add = [&](const QString& caption, const char* id, std::optional<qint64> RouteInputs::* own,
                         int least) {
        const Rule& rule = planning.book()->rule(id);
        inputs.addCount(
            {caption, ruleText(rule.provenance.note) + u' ' + CheatsText::tr("We assume %1.").arg(rule.whole())},
            {[own, usual = rule.whole()](const Profile& profile) {
                 return (profile.adventure.route.*own).value_or(usual);
             },
             [own](Profile& profile, qint64 value) { profile.adventure.route.*own = value; }},
            [least] { return InputBar::Bounds{least, RouteInputs::mostPerRoom}; });
    };
    inputs.addChoice({CheatsText::tr("Elites"),
                      CheatsText::tr("You see elites on entering, and can step back out. With \"Fight\", the plan "
                                     "counts on elites in every room where they can appear.")},
                     {CheatsText::tr("Avoid"), CheatsText::tr("Fight")},
                     Access<int>::to([](auto& profile) -> auto& { return profile.adventure.route.fightsElites; }));
    add(CheatsText::tr("Rooms for new gear (assumed)"), "adventure.route.rooms_for_gear",
        &RouteInputs::roomsForGear, 1);
    add(CheatsText::tr("Heart drops (assumed)"), "adventure.route.hearts_a_room", &RouteInputs::heartsPerRoom, 0);
}

QWidget* routeSheet(const Planning& planning) {
    auto* sheet = new Sheet(planning, [](const ReportInputs& in, Progress&) {
        return SheetResult(routeReport(in.book, in.profile.adventure, in.format), in.profile, &Profile::adventure);
    });
    InputBar& inputs = sheet->inputs();
    addPlayerInputs(inputs, planning);
    addTargetInputs(inputs, planning);
    inputs.startMore();
    addStandingInput(inputs, planning);
    addTermInputs(inputs, planning);
    sheet->allowFolding();
    return sheet;
}

} // namespace

CheatsPane::CheatsPane(const Planning& planning)
    : Pane(CheatsText::tr("Cheats"),
           CheatsText::tr("What Adventure's cheats cost in Arcade tokens, and which to buy."),
           {{"plan", CheatsText::tr("Plan"), [&planning] { return routeSheet(planning); }, true},
            {"prices", CheatsText::tr("Prices"), [&planning] { return pricesSheet(planning); }}},
           makeCompareButton(planning.profiles)) {}

} // namespace tower::adventure
