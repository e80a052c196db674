#include "views/arcade/arcade_pane.h"

#include "models/arcade/arcade_report.h"
#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/common/sheet.h"

namespace tower {
namespace {

QWidget* arcadeSheet(Session& session) {
    auto* sheet = new Sheet(
        session, [](const ReportInputs& in, Progress&) { return arcadeReport(in.book, in.wallet, in.format); });
    for (int skill = 0; skill < skillIds().size(); ++skill) {
        sheet->inputs().addWidget(makeSkillSwitch(session, static_cast<Skill>(skill)));
    }
    sheet->inputs().addWidget(makeCollectButton(session));
    return sheet;
}

} // namespace

ArcadePane::ArcadePane(Session& session)
    : Pane(Text::tr("Arcade"),
           Text::tr("One wallet for all the games here, apart from your planning figures. Switch on the skills to "
                    "play with."),
           {{"wallet", Text::tr("Wallet"), [&session] { return arcadeSheet(session); }}}) {}

} // namespace tower
