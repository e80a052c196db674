#include "models/arcade/wagers.h"
#include "models/common/attempt.h"
#include "models/common/text.h"
#include "models/jumble/jumble_report.h"
#include "views/arcade/wager_box.h"
#include "views/common/table_view.h"
#include "views/common/widgets.h"
#include "views/jumble/jumble_board.h"
#include "views/jumble/jumble_pages.h"
#include "views/state/data_folder.h"

#include <QScopeGuard>

namespace tower {
namespace {

Table tilesTable(const JumbleRulesPtr& rules, const IconSource& source, qint64 wager, const Skills& skills) {
    Table table{"jumble-tiles", Text::tr("Tiles"), static_cast<int>(rules->tiles.size())};
    table.add("tile", Text::tr("Tile"),
              [=](int row, Why) -> Cell { return Label{rowOf(rules->tiles, row).row->label("name")}; });
    table.add(
        "chance", Text::tr("Our chance"), [=](int row, Why) -> Cell { return rowOf(source.chances(), row); },
        Unit::Share);
    table.add("pays", Text::tr("%1 in a row pay").arg(rules->leastRun), [=](int row, Why) -> Cell {
        const JumbleTile& tile = rowOf(rules->tiles, row);
        if (tile.pays >= Prize::Kind::Card) {
            return Label{tile.pays == Prize::Kind::Card ? Text::tr("a card") : Text::tr("a module")};
        }
        const Number amount = tile.amount * rules->book.rule("jumble.run_factor")({rules->leastRun});
        return Label{rules->arcade.describe(
            amountPrize(rules->book, rules->arcade, ArcadeGame::Jumble, tile.pays, amount, wager, skills))};
    });
    return table;
}

class JumblePlayPage final : public QWidget {
public:
    JumblePlayPage(const Planning& planning, const Playing& playing)
        : m_planning(planning), m_playing(playing), m_random(static_cast<quint64>(playing.seeds.fresh())),
          m_board(new JumbleBoard(playing.seeds.fresh())),
          m_box(new WagerBox(
              planning, playing, Text::tr("Play"),
              {Skill::ExtendedPossibilities, Skill::GamblersLuck, Skill::Foretelling, Skill::HighStakes})),
          m_tiles(new TableView) {
        m_box->say(Text::tr("Wager, then stop the ring five times."),
                   Text::tr("Click the board or press Space. The lighter rows pay."));
        layOutGame(this, m_board, m_box, m_tiles);
        connect(m_board, &JumbleBoard::pressed, this, &JumblePlayPage::press);
        connect(m_box, &WagerBox::actionPressed, this, &JumblePlayPage::press);
        watch({&planning.profiles, &playing.purse, &playing.rules}, this, &JumblePlayPage::preview);
        connect(&playing.folder, &DataFolder::closing, this, [this] {
            for (int stop = 0; m_wager && stop < jumbleSide; ++stop) {
                press();
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { preview(); }

private:
    void orSayWhy(const std::function<void()>& action) {
        attempt(action, [this](const QString& cause) { m_box->say(Text::tr("No game"), cause); });
    }

    void preview() {
        if (m_wager || !isVisible()) {
            return;
        }
        orSayWhy([this] {
            const JumbleRulesPtr rules = compiled<JumbleRules>(m_playing.book());
            const Skills& skills = m_playing.wallet().skills;
            const IconSource source(rules->weights(m_planning.profile().wager, skills));
            m_tiles->setTable(tilesTable(rules, source, m_planning.profile().wager, skills),
                              m_playing.numberFormat());
            if (!m_board->game().isOver()) {
                m_board->deal(rules, source, skills[Skill::ExtendedPossibilities], 0);
            }
        });
    }

    void press() {
        orSayWhy([this] {
            if (m_wager) {
                m_board->stop();
            } else {
                begin();
            }
            if (m_board->game().isOver()) {
                settle(*std::exchange(m_wager, std::nullopt));
            }
        });
        m_box->setBusy(m_wager.has_value(),
                       m_wager ? Text::tr("Stop %1 of %2").arg(m_board->game().stops() + 1).arg(jumbleSide)
                               : Text::tr("Play"));
    }

    void begin() {
        m_rules = compiled<JumbleRules>(m_playing.book());
        m_skills = m_playing.wallet().skills;
        IconSource source(m_rules->weights(m_planning.profile().wager, m_skills));
        m_wager = m_box->stake();
        m_board->setFocus();
        m_board->deal(m_rules, std::move(source), m_skills[Skill::ExtendedPossibilities],
                      m_rules->book.rule("jumble.speed")().toDouble());
        m_box->say(Text::tr("The ringed icon lands on the top row."),
                   Text::tr("Click the board or press Space. The lighter rows pay."));
    }

    void settle(qint64 wager) {
        // If the rules fail to give a payout, the stake goes back.
        auto refund =
            qScopeGuard([&] { m_playing.purse.change([&](Wallet& wallet) { wallet.resources += wager; }); });
        Wallet wallet = m_playing.wallet();
        std::vector<IconRun> runs;
        QStringList won;
        for (const RowPayout& payout : m_rules->payouts(m_board->game(), wager, m_skills, wallet.won, m_random)) {
            runs.push_back(payout.run);
            for (const Prize& prize : payout.prizes) {
                wallet.add(prize);
                won += m_rules->arcade.describe(prize);
            }
        }
        m_box->say(runs.empty() ? Text::tr("No row pays.")
                                : Text::tr("%n row(s) won!", nullptr, static_cast<int>(runs.size())),
                   runs.empty() ? Text::tr("It takes %1 equal tiles side by side.").arg(m_rules->leastRun)
                                : Text::tr("You get %1.").arg(QLocale().createSeparatedList(won)));
        m_board->light(std::move(runs));
        refund.dismiss();
        m_playing.purse.set(wallet);
    }

    const Planning& m_planning;
    const Playing& m_playing;
    Random m_random;
    JumbleBoard* m_board;
    WagerBox* m_box;
    TableView* m_tiles;
    /// The terms of the game in progress.
    std::optional<qint64> m_wager;
    JumbleRulesPtr m_rules;
    Skills m_skills;
};

} // namespace

QWidget* makeJumblePlayPage(const Planning& planning, const Playing& playing) {
    return new JumblePlayPage(planning, playing);
}

} // namespace tower
