#include "views/arcade/arcade_pane.h"

#include "models/arcade/arcade_report.h"
#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/report/sheet.h"

namespace tower::arcade {
namespace {

QWidget* arcadeSheet(const Planning& planning, const Playing& playing) {
    auto* sheet = new Sheet(planning, playing.sharedWallet, [](const ReportInputs& in, Progress&) {
        return arcadeReport(in.book, in.wallet, in.format);
    });
    for (int skill = 0; skill < skillIds().size(); ++skill) {
        sheet->inputs().addWidget(makeSkillSwitch(playing, static_cast<Skill>(skill)));
    }
    sheet->inputs().addWidget(makeCollectButton(playing));
    return sheet;
}

} // namespace

ArcadePane::ArcadePane(const Planning& planning, const Playing& playing)
    : Pane(ArcadeText::tr("Arcade"),
           ArcadeText::tr(
               "One wallet for all the games here, apart from your planning figures. Switch on the skills to "
               "play with."),
           {{"wallet", ArcadeText::tr("Wallet"),
             [&planning, &playing] { return arcadeSheet(planning, playing); }}}) {}

} // namespace tower::arcade
