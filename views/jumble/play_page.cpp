#include "models/arcade/wagers.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/jumble/jumble_report.h"
#include "views/arcade/wager_box.h"
#include "views/game/game_layout.h"
#include "views/inputs/input_bar.h"
#include "views/jumble/jumble_board.h"
#include "views/jumble/jumble_pages.h"
#include "views/report/table_view.h"
#include "views/state/data_folder.h"

namespace tower::jumble {
namespace {

class JumblePlayPage final : public QWidget {
public:
    JumblePlayPage(const Planning& planning, const Playing& playing)
        : m_planning(planning), m_playing(playing), m_random(static_cast<quint64>(playing.seeds.fresh())),
          m_board(new JumbleBoard(playing.seeds.fresh())),
          m_box(new arcade::WagerBox(planning, playing, JumbleText::tr("Play"))), m_tiles(new TableView) {
        m_box->say(JumbleText::tr("Wager, then stop the ring five times."),
                   JumbleText::tr("Click the board or press Space. The lighter rows pay."));
        addAimedRowInput(m_box->inputs());
        layOutGame(this, m_box->withFiguresUnder(m_board), m_box, m_tiles);
        connect(m_board, &JumbleBoard::pressed, this, &JumblePlayPage::press);
        connect(m_box, &arcade::WagerBox::actionPressed, this, &JumblePlayPage::press);
        observe({&planning.profiles, &playing.sharedWallet, &playing.rules}, this, &JumblePlayPage::preview);
        listen(&playing.folder, &DataFolder::closing, this, &JumblePlayPage::callOff);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { preview(); }

private:
    void showingFailure(const std::function<void()>& action) {
        attempt(action, [this](const QString& cause) { m_box->complain(JumbleText::tr("No game"), cause); });
    }

    int aimedRow() const { return m_planning.profile().jumble.row - 1; }

    void preview() {
        if (m_box->isStaked() || !isVisible()) {
            return;
        }
        showingFailure([this] {
            const JumbleRulesPtr rules = compiled<JumbleRules>(m_playing.book());
            const arcade::Skills& skills = m_playing.wallet().skills;
            const IconSource source(rules->weights(m_planning.profile().wager, skills));
            const qint64 wager = m_planning.profile().wager;
            m_tiles->setTable(jumblePayTable(rules, source, wager, skills), m_playing.numberFormat());
            m_box->showExpected(
                rules->expectedReturn({source, rules->leastStreak, skills[arcade::Skill::ExtendedPossibilities]},
                                      wager, skills),
                rowPays(aimedRow(), skills[arcade::Skill::ExtendedPossibilities])
                    ? JumbleText::tr("That is without aiming; aiming does better.")
                    : aimCaveat(aimedRow(), false));
            m_board->aimAt(aimedRow());
            if (!m_board->game().isOver()) {
                m_board->deal(rules, source, skills[arcade::Skill::ExtendedPossibilities], 0);
            }
        });
    }

    void press() {
        showingFailure([this] {
            if (m_box->isStaked()) {
                m_board->stop();
            } else {
                begin();
            }
            if (m_board->game().isOver()) {
                settle();
            }
        });
        m_box->setBusy(m_box->isStaked(),
                       m_box->isStaked()
                           ? JumbleText::tr("Stop %1 of %2").arg(m_board->game().stops() + 1).arg(jumbleSide)
                           : JumbleText::tr("Play"));
    }

    void begin() {
        m_rules = compiled<JumbleRules>(m_playing.book());
        m_skills = m_playing.wallet().skills;
        IconSource source(m_rules->weights(m_planning.profile().wager, m_skills));
        m_box->stake();
        m_board->setFocus();
        m_board->deal(m_rules, std::move(source), m_skills[arcade::Skill::ExtendedPossibilities],
                      m_rules->book.rule("jumble.speed")().toDouble());
        const QString caveat = aimCaveat(aimedRow(), m_skills[arcade::Skill::ExtendedPossibilities]);
        m_box->say(JumbleText::tr("The ringed icon lands in row %1.").arg(aimedRow() + 1),
                   (JumbleText::tr("Stop on the same tile each time.") + u' ' + caveat).trimmed());
    }

    /// Stopping the ring blindly would all but forfeit the wager, so an unfinished game gives it back.
    void callOff() {
        if (m_box->isStaked()) {
            m_box->refund();
            m_box->setBusy(false, JumbleText::tr("Play"));
            m_box->say(JumbleText::tr("The game was called off, and you have your wager back."));
        }
    }

    QString whyNothingPays() const {
        for (int row = 0; row < jumbleSide; ++row) {
            if (m_board->game().longestStreak(row).length >= m_rules->leastStreak) {
                return JumbleText::tr(
                           "Row %1 has enough equal tiles, but pays only with the skill Extended Possibilities.")
                    .arg(row + 1);
            }
        }
        return JumbleText::tr("It takes %1 equal tiles side by side.").arg(m_rules->leastStreak);
    }

    /// Two rows that pay resources read as one amount.
    static std::vector<arcade::Prize> withAmountsAdded(const std::vector<arcade::Prize>& prizes) {
        std::vector<arcade::Prize> added;
        for (const arcade::Prize& prize : prizes) {
            const auto same = std::ranges::find(added, prize.kind, &arcade::Prize::kind);
            if (same != added.end() && prize.id.isEmpty()) {
                same->amount += prize.amount;
            } else {
                added.push_back(prize);
            }
        }
        return added;
    }

    void settle() {
        std::vector<Streak> streaks;
        const auto drawPrizes = [&](qint64 wager, const arcade::Winnings& wonBefore) {
            std::vector<arcade::Prize> prizes;
            for (const RowPayout& payout :
                 m_rules->payouts(m_board->game(), wager, m_skills, wonBefore, m_random)) {
                streaks.push_back(payout.streak);
                prizes.insert(prizes.end(), payout.prizes.begin(), payout.prizes.end());
            }
            return prizes;
        };
        QStringList won;
        for (const arcade::Prize& prize : withAmountsAdded(m_box->settle(drawPrizes))) {
            won += m_rules->arcade.describe(prize);
        }
        m_box->say(streaks.empty() ? JumbleText::tr("No row pays.")
                                   : JumbleText::tr("%n row(s) won!", nullptr, static_cast<int>(streaks.size())),
                   streaks.empty() ? whyNothingPays()
                                   : JumbleText::tr("You get %1.").arg(QLocale().createSeparatedList(won)));
        m_board->light(std::move(streaks));
    }

    const Planning& m_planning;
    const Playing& m_playing;
    Random m_random;
    JumbleBoard* m_board;
    arcade::WagerBox* m_box;
    TableView* m_tiles;
    /// The terms of the game in progress.
    JumbleRulesPtr m_rules;
    arcade::Skills m_skills;
};

} // namespace

QWidget* makeJumblePlayPage(const Planning& planning, const Playing& playing) {
    return new JumblePlayPage(planning, playing);
}

} // namespace tower::jumble
