#include "views/wheel/wheel_pane.h"

#include "models/common/attempt.h"
#include "models/common/text.h"
#include "views/arcade/wager_box.h"
#include "views/arcade/wallet_bar.h"
#include "views/game/game_layout.h"
#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"
#include "views/report/report_view.h"
#include "views/report/table_view.h"
#include "views/state/data_folder.h"
#include "views/style/buttons.h"
#include "views/wheel/wheel_view.h"

#include <QScopedValueRollback>

namespace tower::wheel {
namespace {

class WheelPage final : public QWidget {
public:
    WheelPage(const Planning& planning, const Playing& playing)
        : m_planning(planning), m_playing(playing), m_random(static_cast<quint64>(playing.seeds.fresh())),
          m_view(new WheelView), m_box(new arcade::WagerBox(planning, playing, WheelText::tr("Spin"))),
          m_odds(new ReportView), m_refresh(makeToolButton("restart", WheelText::tr("Refresh"))) {
        m_refresh->setToolTip(
            WheelText::tr("Other rewards on the wheel. It takes the skill Fate Forging, from the Arcade pane."));
        m_box->inputs().addWidget(m_refresh);
        m_box->say(WheelText::tr("Click the wheel or press Space."));
        QBoxLayout* side = makeColumn(nullptr, 8);
        side->addWidget(m_box);
        side->addWidget(m_odds, 1);
        layOutGame(this, m_box->withFiguresUnder(m_view), widgetOf(side), nullptr);
        connect(m_view, &WheelView::pressed, this, &WheelPage::press);
        connect(m_box, &arcade::WagerBox::actionPressed, this, &WheelPage::press);
        connect(m_view, &WheelView::stopped, this, [this] { showingFailure([this] { pay(); }); });
        connect(m_refresh, &QToolButton::clicked, this,
                [this] { m_playing.sharedWallet.set(withWheelRefreshed(m_playing.wallet())); });
        observe({&planning.profiles, &playing.sharedWallet, &playing.rules}, this, &WheelPage::refresh);
        listen(&playing.folder, &DataFolder::closing, m_view, &WheelView::finish);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void showingFailure(const std::function<void()>& action) {
        attempt(action, [this](const QString& cause) {
            m_box->setBusy(false, WheelText::tr("Spin"));
            m_box->complain(WheelText::tr("No spin"), cause);
        });
    }

    void showWheel() {
        m_view->setWheel({m_playing.book(), m_playing.wallet(), m_planning.profile().wager});
        m_odds->setReport({{}, {{m_view->wheel().oddsTable(), {}, {}, 0, "chance"}}}, m_playing.numberFormat());
        m_box->showExpected(m_view->wheel().expectedReturn());
    }

    void refresh() {
        m_refresh->setEnabled(m_playing.wallet().skills[arcade::Skill::FateForging]);
        showingFailure([this] {
            // The wheel that paid stays in view until something else changes.
            if (isVisible() && !m_view->isSpinning() && !m_paying) {
                showWheel();
            }
        });
    }

    void press() {
        if (m_view->isSpinning()) {
            m_view->finish();
            return;
        }
        showingFailure([this] {
            showWheel();
            m_box->stake();
            m_view->setFocus();
            m_view->spinTo(m_random.unit());
            m_box->setBusy(true, WheelText::tr("Skip to the end"));
            m_box->say(WheelText::tr("Spinning…"));
        });
    }

    void pay() {
        const QScopedValueRollback paying(m_paying, true);
        const auto drawPrize = [this](qint64 /*wager*/, const arcade::Winnings& won) {
            return std::vector{m_view->wheel().prizeAt(m_view->angle(), won, m_random)};
        };
        const arcade::Prize prize = m_box->settle(drawPrize).front();
        TableView& odds = m_odds->tableView();
        odds.selectCell(m_view->wheel().segmentAt(m_view->angle()), odds.tableModel().table().indexOf("reward"));
        m_box->setBusy(false, WheelText::tr("Spin"));
        m_box->say(WheelText::tr("You get %1.").arg(m_view->wheel().describe(prize)));
    }

    const Planning& m_planning;
    const Playing& m_playing;
    Random m_random;
    WheelView* m_view;
    arcade::WagerBox* m_box;
    ReportView* m_odds;
    QToolButton* m_refresh;
    bool m_paying = false;
};

} // namespace

WheelPane::WheelPane(const Planning& planning, const Playing& playing)
    : Pane(WheelText::tr("Lucky Wheel"), WheelText::tr("Spin for tokens, cards and modules."),
           {{"play", WheelText::tr("Play"), [&planning, &playing] { return new WheelPage(planning, playing); }}},
           arcade::makeWalletBar(
               playing, WheelText::tr("The rewards and their limits follow the wiki. The odds are our own."))) {}

} // namespace tower::wheel
