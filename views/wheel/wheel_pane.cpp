#include "views/wheel/wheel_pane.h"

#include "models/common/text.h"
#include "views/arcade/wager_box.h"
#include "views/arcade/wallet_bar.h"
#include "views/common/sheet.h"
#include "views/common/table_view.h"
#include "views/common/widgets.h"
#include "views/wheel/wheel_view.h"

#include <QScopedValueRollback>

namespace tower {
namespace {

class WheelPage final : public QWidget {
public:
    explicit WheelPage(Session& session)
        : m_session(session), m_random(static_cast<quint64>(session.freshSeed())), m_view(new WheelView),
          m_box(new WagerBox(session, Text::tr("Spin"),
                             {Skill::FateForging, Skill::GamblersLuck, Skill::Foretelling, Skill::HighStakes})),
          m_odds(new TableView), m_refresh(makeToolButton("restart", Text::tr("Refresh"))) {
        m_refresh->setToolTip(Text::tr("Other rewards on the wheel. It takes Fate Forging."));
        m_box->addTool(m_refresh);
        m_box->say(Text::tr("Click the wheel or press Space."));
        layOutGame(this, m_view, m_box, m_odds);
        connect(m_view, &WheelView::pressed, this, &WheelPage::press);
        connect(m_box, &WagerBox::actionPressed, this, &WheelPage::press);
        connect(m_view, &WheelView::stopped, this, &WheelPage::pay);
        connect(m_refresh, &QToolButton::clicked, this,
                [this] { m_session.setWallet(withWheelRefreshed(m_session.wallet())); });
        for (const auto change : {&Session::profileChanged, &Session::walletChanged, &Session::rulesChanged}) {
            connect(&session, change, this, &WheelPage::refresh);
        }
    }

    ~WheelPage() override { m_view->finish(); }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }

private:
    void lay() {
        m_view->setWheel({m_session.rules(), m_session.wallet(), m_session.profile().wager});
        m_odds->setTable(m_view->wheel().oddsTable(), m_session.numberFormat());
    }

    void refresh() {
        m_refresh->setEnabled(m_session.wallet().skills[Skill::FateForging]);
        try {
            // The wheel that paid stays in view until something else changes.
            if (isVisible() && !m_view->isSpinning() && !m_paying) {
                lay();
            }
        } catch (const InputError& error) {
            m_box->say(Text::tr("No spin"), error.message());
        }
    }

    void press() {
        if (m_view->isSpinning()) {
            m_view->finish();
            return;
        }
        try {
            lay();
            m_box->stake();
            m_view->setFocus();
            m_view->spinTo(m_random.unit());
            m_box->setBusy(true, Text::tr("Skip to the end"));
            m_box->say(Text::tr("Spinning…"));
        } catch (const InputError& error) {
            m_box->say(Text::tr("No spin"), error.message());
        }
    }

    void pay() {
        const QScopedValueRollback paying(m_paying, true);
        Wallet wallet = m_session.wallet();
        const Prize prize = m_view->wheel().prizeAt(m_view->angle(), wallet.won, m_random);
        wallet.add(prize);
        m_session.setWallet(wallet);
        m_odds->selectCell(m_view->wheel().segmentAt(m_view->angle()),
                           m_odds->tableModel().table().indexOf("reward"));
        m_box->setBusy(false, Text::tr("Spin"));
        m_box->say(Text::tr("You get %1.").arg(m_view->wheel().describe(prize)));
    }

    Session& m_session;
    Random m_random;
    WheelView* m_view;
    WagerBox* m_box;
    TableView* m_odds;
    QToolButton* m_refresh;
    bool m_paying = false;
};

QWidget* wheelOddsSheet(Session& session) {
    auto* sheet = new Sheet(session, [](const ReportInputs& in, Progress&) {
        return Report{{}, {{LuckyWheel(in.book, in.wallet, in.profile.wager).oddsTable(), {}, {}, 0, "chance"}}};
    });
    addWagerInput(sheet->inputs(), session,
                  Access<qint64>::to([](auto& profile) -> auto& { return profile.wager; }));
    return sheet;
}

} // namespace

WheelPane::WheelPane(Session& session)
    : Pane(Text::tr("Lucky Wheel"), Text::tr("The wiki's rewards and limits, with odds of our own."),
           {{"play", Text::tr("Play"), [&session] { return new WheelPage(session); }},
            {"odds", Text::tr("Odds"), [&session] { return wheelOddsSheet(session); }}},
           makeWalletBar(session)) {}

} // namespace tower
