#include "views/adventure/cheats_pane.h"

#include "models/common/text.h"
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

void addTokensInput(InputBar& inputs) {
    inputs.addAmount(Text::tr("Your tokens"),
                     Access<Number>::to([](auto& profile) -> auto& { return profile.cheats.tokens; }));
}

QWidget* pricesSheet(Session& session) {
    auto* sheet = new Sheet(
        session, [](const ReportInputs& in) { return cheatsReport(in.book, in.profile.cheats, in.format); });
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

} // namespace

CheatsPane::CheatsPane(Session& session)
    : Pane(Text::tr("Cheats"), Text::tr("What Adventure's cheats cost in Arcade tokens."),
           {{"prices", Text::tr("Prices"), [&session] { return pricesSheet(session); }}}) {}

} // namespace tower
