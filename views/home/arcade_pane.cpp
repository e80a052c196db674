#include "views/home/arcade_pane.h"

#include "models/arcade/arcade_report.h"
#include "models/common/text.h"
#include "views/adventure/puzzle/puzzle_page.h"
#include "views/arcade/wallet_bar.h"
#include "views/home/album_page.h"
#include "views/report/sheet.h"

namespace tower {
namespace {

QWidget* makeFactsSheet(const Planning& planning, const Playing& playing) {
    return new Sheet(planning, playing.sharedWallet, [](const ReportInputs& in, Progress&) {
        return arcade::arcadeReport(in.book, in.wallet, in.format);
    });
}

} // namespace

ArcadePane::ArcadePane(const Planning& planning, const Playing& playing, UndoHistory& history,
                       const std::shared_ptr<space::CareerFile>& career,
                       const std::function<void(const QString&)>& openPane)
    : ArcadePane(planning, playing, history, {std::make_shared<adventure::PuzzleFile>(playing.folder), career},
                 openPane) {}

ArcadePane::ArcadePane(const Planning& planning, const Playing& playing, UndoHistory& history,
                       const PlayRecords& records, const std::function<void(const QString&)>& openPane)
    : Pane(
          ArcadeText::tr("Arcade"), ArcadeText::tr("A new room every day, and four games for one wallet."),
          {{"home", ArcadeText::tr("Home"),
            [this, &playing, records, openPane] {
                return makeHomePage(playing, records,
                                    {openPane, [this](adventure::PuzzleId id) { openPuzzle(id); }});
            },
            true},
           {"room", ArcadeText::tr("Daily room"),
            [&playing, &history, records] { return new adventure::PuzzlePage(playing, records.puzzles, history); }},
           {"album", ArcadeText::tr("Album"), [&playing] { return makeAlbumPage(playing); }, true},
           {"facts", ArcadeText::tr("Facts"), [&planning, &playing] { return makeFactsSheet(planning, playing); }}},
          arcade::makeWalletBar(playing,
                                ArcadeText::tr("The daily room is our own puzzle, played by Adventure's rules. "
                                               "Nothing that you win here touches your planning figures."))) {}

void ArcadePane::openPuzzle(adventure::PuzzleId id) {
    if (auto* page = dynamic_cast<adventure::PuzzlePage*>(openPage(static_cast<int>(pageIds().indexOf("room"))))) {
        page->open(id);
    }
}

} // namespace tower
