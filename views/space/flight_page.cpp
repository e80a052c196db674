#include "models/common/text.h"
#include "views/arcade/wallet_bar.h"
#include "views/common/widgets.h"
#include "views/space/flight_menu.h"
#include "views/space/flight_view.h"
#include "views/space/space_pages.h"

#include <QGridLayout>

namespace tower::space {
namespace {

QString outcomeText(Run::Outcome outcome) {
    return QStringList{{},
                       Text::tr("The boss is beaten"),
                       Text::tr("Your ship is lost"),
                       Text::tr("The boss escaped"),
                       Text::tr("Run given up")}
        .at(static_cast<int>(outcome));
}

class FlightPage final : public QWidget {
public:
    explicit FlightPage(std::shared_ptr<CareerFile> file)
        : m_file(std::move(file)), m_keys(m_file->playing().keys, flightActions()), m_view(new FlightView(m_keys)),
          m_menu(new FlightMenu), m_hints(makeParagraph({}, Tone::Muted, 0.9)) {

        (new QGridLayout(m_view))->addWidget(m_menu, 0, 0, Qt::AlignCenter);
        QToolButton* keys = makeToolButton("keyboard", Text::tr("Keys", "of the keyboard"));
        QBoxLayout* below = makeRow(nullptr, 6);
        below->addWidget(m_hints, 1);
        below->addWidget(makeCollectButton(m_file->playing()));
        below->addWidget(keys);
        QBoxLayout* column = makeColumn(this, 4);
        column->addWidget(m_view, 1);
        column->addLayout(below);

        connect(keys, &QToolButton::clicked, this, [this] {
            showKeyDialog(this, m_keys);
            refresh();
            m_view->setFocus();
        });
        connect(m_view, &FlightView::paused, this, &FlightPage::showPause);
        connect(m_view, &FlightView::upgradesWanted, this, &FlightPage::showUpgrades);
        connect(m_view, &FlightView::ended, this, &FlightPage::settleRun);
        connect(m_view, &FlightView::settled, this, &FlightPage::showSummary);
        connect(m_view, &FlightView::autofireToggled, this,
                [this](bool on) { m_file->change([&](Career& career, Wallet&) { career.autofire = on; }); });
        connect(m_file.get(), &CareerFile::changed, this,
                [this] { m_view->setAutofire(m_file->career().autofire); });
        m_view->setAutofire(m_file->career().autofire);
        connect(m_view, &FlightView::failed, this, [this](const QString& cause) {
            showPause();
            m_menu->setText(cause);
        });
        connect(&m_file->playing().folder, &DataFolder::closing, this, [this] {
            m_view->halt();
            if (m_inFlight) {
                settleRun();
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        refresh();
        offerFocus(m_view);
    }

private:
    QString keyName(Key key) const { return m_keys.keyName(static_cast<int>(key)); }

    /// Also while another window is active. A widget of ours that took the focus keeps it.
    bool keepsFocus() const { return window()->focusWidget() == m_view; }

    QList<int> keysFor(std::initializer_list<Key> actions) const {
        QList<int> keys;
        for (const Key action : actions) {
            keys << m_keys.keysOf(static_cast<int>(action))[0] << m_keys.keysOf(static_cast<int>(action))[1];
        }
        return keys;
    }

    void refresh() {
        QStringList hints;
        for (int action = 0; action < std::ssize(m_keys.actions()); ++action) {
            hints += QString(m_keys.keyName(action) + ": " + rowOf(m_keys.actions(), action).label)
                         .replace(u' ', QChar::Nbsp);
        }
        m_hints->setText(hints.join("     "));
        m_view->update();
        if (!m_inFlight) {
            showLaunch();
        }
    }

    void addLaunchButton(const QString& text) {
        const Number price = m_file->playing().book()->rule("space.entry")();
        m_menu->addButton(text.arg(m_file->playing().numberFormat().price(price)), [this] { launch(); });
        m_menu->addButton(Text::tr("Hangar"), [this] { emit m_file->pageWanted("hangar"); });
    }

    void showLaunch() {
        m_menu->begin(Text::tr("Ready to launch"), {});
        try {
            const SpaceRulesPtr rules = m_file->rules();
            const Loadout loadout = m_file->career().loadout(*rules);
            m_view->present({rules, 0, loadout});
            m_menu->setText(
                Text::tr("Hold out for %n minute(s), then beat the boss. Kills give levels, and %1 spends them. "
                         "Kills without being hit raise your score's multiplier.",
                         nullptr, rules->book.rule("space.run.minutes").count())
                    .arg(keyName(Key::Upgrades)));
            m_menu->addFigures({{Text::tr("Ship"), rules->shipOf(loadout).name()},
                                {Text::tr("Weapon"), rules->weaponOf(loadout).name()},
                                {Text::tr("Pilot"), rules->pilotOf(loadout).name()}});
        } catch (const InputError& error) {
            m_menu->setText(error.message());
        }
        addLaunchButton(Text::tr("Launch for %1 resources"));
        m_menu->open(false);
    }

    void launch() {
        try {
            const SpaceRulesPtr rules = m_file->rules();
            m_file->change([&](Career&, Wallet& wallet) { payEntry(*rules, wallet); });
            m_view->present({rules, m_file->playing().seeds.fresh(), m_file->career().loadout(*rules)});
            m_inFlight = true;
            resume();
        } catch (const InputError& error) {
            m_menu->setText(error.message());
        }
    }

    void resume() {
        m_view->setFocusProxy(nullptr);
        m_view->resume();
        m_menu->hide();
    }

    void showPause() {
        m_menu->begin(Text::tr("Paused"),
                      Text::tr("Giving up keeps your score, and the tokens for each full minute."));
        m_menu->addButton(Text::tr("Resume"), [this] { resume(); }, keysFor({Key::Pause}));
        m_menu->addButton(Text::tr("Upgrades"), [this] { showUpgrades(); }, keysFor({Key::Upgrades}));
        m_menu->addButton(Text::tr("Give up"), [this] { m_view->giveUp(); });
        m_menu->open(keepsFocus());
    }

    void showUpgrades() {
        const Run& run = m_view->run();
        m_menu->begin(run.points > 0 ? Text::tr("%n point(s) to spend", nullptr, run.points)
                                     : Text::tr("No points to spend"),
                      Text::tr("Click, or press an upgrade's number. An ability is worth more than any upgrade."));
        std::vector<Purchase> offers = run.offers();
        std::stable_partition(offers.begin(), offers.end(),
                              [](const Purchase& offer) { return std::holds_alternative<Upgrade>(offer); });
        QPushButton* preferred = nullptr;
        for (const Purchase& offer : offers) {
            QPushButton* tile = m_menu->addTile([this, offer] { buy(offer); });
            tile->setEnabled(run.canBuy(offer));
            tile->setText(tileText(run, offer));
            if (tile->isEnabled() &&
                (std::holds_alternative<Ability>(offer) || (!preferred && offer == m_lastBought))) {
                preferred = tile;
            }
        }
        m_menu->addButton(
            Text::tr("Back to the fight (%1)").arg(keyName(Key::Upgrades)), [this] { resume(); },
            keysFor({Key::Upgrades, Key::Pause}));
        m_menu->open(true);
        if (preferred) {
            preferred->setFocus();
        }
    }

    static QString tileText(const Run& run, const Purchase& offer) {
        if (const auto* upgrade = std::get_if<Upgrade>(&offer)) {
            const PerkRule& rule = run.rules->upgrades[*upgrade];
            return QString("%1. %2  %3/%4\n%5")
                .arg(QString::number(static_cast<int>(*upgrade) + 1), rule.name(),
                     QString::number(run.ranks[*upgrade]), QString::number(rule.ranks), rule.effect());
        }
        const Ability ability = std::get<Ability>(offer);
        const PerkRule& rule = run.rules->abilities[ability];
        const QString state =
            run.abilities[ability] ? Text::tr("owned") : Text::tr("level %1").arg(run.levelFor(offer));
        return QString("%1 (%2)\n%3").arg(rule.name(), state, rule.effect());
    }

    void buy(const Purchase& offer) {
        m_view->buy(offer);
        m_lastBought = offer;
        showUpgrades();
    }

    void settleRun() {
        m_inFlight = false;
        m_finished = m_view->run();
        m_file->change(
            [this](Career& career, Wallet& wallet) { m_settlement = settle(*m_finished, career, wallet); });
    }

    void showSummary() {
        const Run& run = *m_finished;
        QStringList news;
        if (m_settlement.rank) {
            news += *m_settlement.rank == 1 ? Text::tr("Your best score so far.")
                                            : Text::tr("Number %1 among your scores.").arg(*m_settlement.rank);
        }
        if (!m_settlement.unlockedNames.isEmpty()) {
            news +=
                Text::tr("New in the hangar: %1.").arg(QLocale().createSeparatedList(m_settlement.unlockedNames));
        }
        if (m_settlement.module) {
            news += Text::tr("You lost no health, and earn the module %1.").arg(ruleText(m_settlement.module->id));
        }
        news += Text::tr("The seed was %1.").arg(run.seed);
        const QLocale locale;
        m_menu->begin(outcomeText(run.outcome), news.join(u' '));
        m_menu->addFigures({{Text::tr("Score"), locale.toString(run.score)},
                            {Text::tr("Time"), clockText(run.seconds())},
                            {Text::tr("Level"), locale.toString(run.level)},
                            {Text::tr("Kills"), locale.toString(run.kills)},
                            {Text::tr("Tokens"), u'+' + locale.toString(m_settlement.tokens)}});
        addLaunchButton(Text::tr("Again for %1 resources"));
        m_menu->addButton(Text::tr("Watch the replay"), [this] {
            m_view->present({m_finished->rules, m_finished->seed, m_finished->loadout}, m_view->recording());
            resume();
        });
        m_menu->open(keepsFocus() || m_menu->isVisible());
    }

    std::shared_ptr<CareerFile> m_file;
    KeyBindings m_keys;
    FlightView* m_view;
    FlightMenu* m_menu;
    QLabel* m_hints;
    bool m_inFlight = false;
    Purchase m_lastBought;
    std::optional<Run> m_finished;
    Settlement m_settlement;
};

} // namespace

QWidget* makeFlightPage(const std::shared_ptr<CareerFile>& file) {
    return new FlightPage(file);
}

} // namespace tower::space
