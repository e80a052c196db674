#include "models/common/text.h"
#include "models/space/autopilot.h"
#include "views/arcade/seed_dialog.h"
#include "views/arcade/wallet_bar.h"
#include "views/dialogs/message_boxes.h"
#include "views/layout/boxes.h"
#include "views/layout/side_by_side.h"
#include "views/space/flight_menu.h"
#include "views/space/flight_view.h"
#include "views/space/space_pages.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QCloseEvent>

namespace tower::space {
namespace {

class FlightPage final : public QWidget {
public:
    explicit FlightPage(std::shared_ptr<CareerFile> file)
        : m_file(std::move(file)), m_keys(m_file->playing(), flightActions()), m_view(new FlightView(m_keys)),
          m_menu(new FlightMenu(m_view, m_keys)), m_hints(makeParagraph({}, Tone::Muted, 0.9)) {

        QToolButton* keys = makeToolButton("keyboard", SpaceText::tr("Keys", "of the keyboard"));
        auto* tools = new QWidget;
        QBoxLayout* row = makeRow(tools, 2);
        row->addStretch();
        m_collect = arcade::makeCollectButton(m_file->playing());
        m_flightTools = {makeKeyButton(Key::Upgrades), makeKeyButton(Key::Pause)};
        for (QWidget* tool : m_flightTools + QList<QWidget*>{m_collect, m_seed, keys}) {
            row->addWidget(tool);
        }
        QBoxLayout* column = makeColumn(this, 4);
        column->addWidget(m_view, 1);
        column->addWidget(new SideBySide(m_hints, tools, {48, 19, 0}));
        setInFlight(false);

        connect(keys, &QToolButton::clicked, this, [this] {
            showKeyDialog(this, m_keys);
            refresh();
            m_view->setFocus();
        });
        connect(m_seed, &QToolButton::clicked, this, &FlightPage::chooseSeed);
        observe({&m_keys.keyboard()}, this, &FlightPage::showKeys);
        connect(m_view, &FlightView::paused, this, &FlightPage::showPause);
        connect(m_view, &FlightView::upgradesWanted, this, &FlightPage::showUpgrades);
        connect(m_view, &FlightView::ended, this, &FlightPage::settleFlight);
        connect(m_view, &FlightView::settled, this, &FlightPage::showSummary);
        connect(m_view, &FlightView::autofireToggled, this, [this](bool on) {
            m_file->change([&](Career& career, arcade::Wallet&) { career.autofire = on; });
        });
        connect(m_file.get(), &CareerFile::changed, this,
                [this] { m_view->setAutofire(m_file->career().autofire); });
        m_view->setAutofire(m_file->career().autofire);
        connect(m_view, &FlightView::failed, this, [this](const QString& cause) {
            showPause();
            m_menu->setText(cause);
        });
        listen(&m_file->playing().folder, &DataFolder::closing, this, [this] {
            m_view->halt();
            if (m_inFlight) {
                settleFlight();
                // The window stays open if the user turns back at the question about unsaved changes.
                showLaunch();
            }
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        refresh();
        offerFocus(m_view);
        window()->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Close || !m_inFlight ||
            confirm(
                this, SpaceText::tr("Perfect Space"),
                SpaceText::tr("Quit, and give up the run in progress? A full run keeps its score, and the tokens "
                              "for each full minute."),
                SpaceText::tr("Give up"))) {
            return false;
        }
        event->ignore();
        return true;
    }

private:
    /// A click on it leaves the focus where it is, since losing that pauses the flight.
    QWidget* makeKeyButton(Key key) {
        auto* button = new QPushButton(rowOf(m_keys.actions(), static_cast<int>(key)).label);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, [this, key] { m_view->tap(key); });
        return button;
    }

    void setInFlight(bool isInFlight) {
        m_inFlight = isInFlight;
        for (QWidget* tool : std::as_const(m_flightTools)) {
            tool->setVisible(isInFlight);
        }
        m_collect->setVisible(!isInFlight);
        m_seed->setVisible(!isInFlight);
    }

    QString keyName(Key key) const { return m_keys.keyName(static_cast<int>(key)); }

    /// Returns whether the game has the window's focus, even while another window is active. If it has not, a menu
    /// must not take the focus from the widget that has.
    bool keepsFocus() const { return window()->focusWidget() == m_view; }

    void refresh() {
        showKeys();
        if (!m_inFlight) {
            showLaunch();
        }
    }

    void showKeys() {
        QStringList hints;
        for (int action = 0; action < std::ssize(m_keys.actions()); ++action) {
            hints += QString(m_keys.keyName(action) + ": " + rowOf(m_keys.actions(), action).label)
                         .replace(u' ', QChar::Nbsp);
        }
        // The rest of what the mouse does is a tooltip, as a third line would take its room from the upgrades.
        m_hints->setText((hints << SpaceText::tr("Mouse: fly")).join("     "));
        m_hints->setToolTip(SpaceText::tr("Mouse: hold to fly and fire, right for powers, middle to dash"));
        m_view->update();
    }

    void chooseSeed() {
        const QString explanation = SpaceText::tr("The seed of your next run. The same seed sends the same waves.");
        if (const auto seed = arcade::askForSeed(this, m_file->playing().seeds, m_file->nextSeed, explanation,
                                                 SpaceText::tr("Use this seed"))) {
            m_file->nextSeed = *seed;
            showLaunch();
        }
        m_view->setFocus();
    }

    QString priced(const QString& text) const {
        return text.arg(m_file->playing().numberFormat().price(m_file->playing().book()->rule("space.entry")()));
    }

    void showLaunch() {
        m_menu->begin(SpaceText::tr("Ready to launch"), {});
        try {
            const SpaceRulesPtr rules = m_file->rules();
            const Loadout loadout = m_file->career().loadout(*rules);
            m_view->present({rules, 0, loadout});
            m_menu->setText(
                SpaceText::tr(
                    "Hold out for %n minute(s), then beat the boss. Kills give levels, and %1 spends them. "
                    "Kills without being hit raise your score's multiplier.",
                    nullptr, rules->book.rule("space.run.minutes").count())
                    .arg(keyName(Key::Upgrades)) +
                u' ' +
                SpaceText::tr("The short run of %n minute(s) and boss practice are free, and win nothing.", nullptr,
                              rules->book.rule("space.short_run.minutes").count()));
            m_menu->addFigures({{SpaceText::tr("Ship"), rules->shipOf(loadout).name()},
                                {SpaceText::tr("Weapon"), rules->weaponOf(loadout).name()},
                                {SpaceText::tr("Pilot"), rules->pilotOf(loadout).name()},
                                {SpaceText::tr("Seed"), QString::number(m_file->nextSeed)}});
        } catch (const InputError& error) {
            m_menu->setText(error.message());
        }
        m_menu->addButton(priced(SpaceText::tr("Launch for %1 resources")),
                          [this] { launch(Mode::Full, m_file->nextSeed); });
        for (const Mode mode : {Mode::Short, Mode::Boss}) {
            m_menu->addButton(modeNames().at(static_cast<int>(mode)),
                              [this, mode] { launch(mode, m_file->nextSeed); });
        }
        m_menu->addButton(SpaceText::tr("Hangar"), [this] { emit m_file->pageWanted("hangar"); });
        m_menu->open(false);
    }

    void launch(Mode mode, qint64 seed) {
        try {
            const SpaceRulesPtr rules = m_file->rules();
            if (mode == Mode::Full) {
                m_file->change([&](Career&, arcade::Wallet& wallet) { payEntry(*rules, wallet); });
            }
            m_view->present({rules, seed, m_file->career().loadout(*rules), mode});
            m_file->nextSeed = m_file->playing().seeds.fresh();
            setInFlight(true);
            if (m_view->flight().points > 0) {
                showUpgrades();
            } else {
                resume();
            }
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
        m_menu->begin(SpaceText::tr("Paused"),
                      m_view->flight().mode == Mode::Full
                          ? SpaceText::tr("Giving up keeps your score, and the tokens for each full minute.")
                          : SpaceText::tr("This is practice, which wins nothing."));
        m_menu->addButton(SpaceText::tr("Resume"), [this] { resume(); }, {Key::Pause});
        m_menu->addButton(SpaceText::tr("Upgrades"), [this] { showUpgrades(); }, {Key::Upgrades});
        m_menu->addButton(SpaceText::tr("Give up"), [this] { m_view->giveUp(); });
        m_menu->open(keepsFocus());
    }

    void showUpgrades() {
        const Flight& flight = m_view->flight();
        m_menu->begin(
            flight.points > 0 ? SpaceText::tr("%n point(s) to spend", nullptr, flight.points)
                              : SpaceText::tr("No points to spend"),
            flight.points > 0
                ? SpaceText::tr("Click, or press an upgrade's number. An ability is worth more than any upgrade.")
                : SpaceText::tr("Destroy foes to gain levels. Each level gives one point."));
        std::vector<Purchase> offers = flight.offers();
        std::stable_partition(offers.begin(), offers.end(),
                              [](const Purchase& offer) { return std::holds_alternative<Upgrade>(offer); });
        QPushButton* preferred = nullptr;
        for (const Purchase& offer : offers) {
            QPushButton* tile = m_menu->addTile([this, offer] { buy(offer); });
            tile->setEnabled(flight.canBuy(offer));
            tile->setText(tileText(flight, offer));
            if (tile->isEnabled() &&
                (std::holds_alternative<Ability>(offer) || (!preferred && offer == m_lastBought))) {
                preferred = tile;
            }
        }
        m_menu->addButton(SpaceText::tr("Back to the fight (%1)").arg(keyName(Key::Upgrades)), [this] { resume(); },
                          {Key::Upgrades, Key::Pause});
        if (flight.points > 1) {
            m_menu->addButton(SpaceText::tr("Choose for me"), [this] {
                while (const auto purchase = nextPurchase(m_view->flight())) {
                    m_view->buy(*purchase);
                }
                showUpgrades();
            });
        }
        m_menu->open(true);
        if (preferred) {
            preferred->setFocus();
        }
    }

    static QString tileText(const Flight& flight, const Purchase& offer) {
        if (const auto* upgrade = std::get_if<Upgrade>(&offer)) {
            const PerkRule& rule = flight.rules->upgrades[*upgrade];
            return QString("%1. %2  %3/%4\n%5")
                .arg(QString::number(static_cast<int>(*upgrade) + 1), rule.name(),
                     QString::number(flight.ranks[*upgrade]), QString::number(rule.ranks), rule.effect());
        }
        const Ability ability = std::get<Ability>(offer);
        const PerkRule& rule = flight.rules->abilities[ability];
        const QString state = flight.abilities[ability] ? SpaceText::tr("owned")
                                                        : SpaceText::tr("level %1").arg(flight.levelFor(offer));
        return QString("%1 (%2)\n%3").arg(rule.name(), state, rule.effect());
    }

    void buy(const Purchase& offer) {
        m_view->buy(offer);
        m_lastBought = offer;
        showUpgrades();
    }

    void settleFlight() {
        setInFlight(false);
        m_finished = m_view->flight();
        m_file->change([this](Career& career, arcade::Wallet& wallet) {
            m_settlement = settle(*m_finished, career, wallet, QDate::currentDate());
        });
    }

    void showSummary() {
        const Flight& flight = *m_finished;
        QStringList news;
        if (m_settlement.rank) {
            news += *m_settlement.rank == 1 ? SpaceText::tr("Your best score so far.")
                                            : SpaceText::tr("Number %1 among your scores.").arg(*m_settlement.rank);
        }
        if (!m_settlement.unlockedNames.isEmpty()) {
            news += SpaceText::tr("New in the hangar: %1.")
                        .arg(QLocale().createSeparatedList(m_settlement.unlockedNames));
        }
        if (m_settlement.module) {
            news +=
                SpaceText::tr("You lost no health, and earn the module %1.").arg(ruleText(m_settlement.module->id));
        }
        if (flight.mode != Mode::Full) {
            news += SpaceText::tr("This is practice, which wins nothing.");
        }
        news += SpaceText::tr("The seed was %1.").arg(flight.seed);
        const QLocale locale;
        m_menu->begin(outcomeText(flight.outcome), news.join(u' '));
        m_menu->addFigures({{SpaceText::tr("Score"), locale.toString(flight.score)},
                            {SpaceText::tr("Time"), clockText(flight.seconds())},
                            {SpaceText::tr("Level"), locale.toString(flight.level)},
                            {SpaceText::tr("Kills"), locale.toString(flight.kills)},
                            {SpaceText::tr("Tokens"), u'+' + locale.toString(m_settlement.tokens)}});
        m_menu->addButton(flight.mode == Mode::Full ? priced(SpaceText::tr("Again for %1 resources"))
                                                    : SpaceText::tr("Again"),
                          [this] { launch(m_finished->mode, m_file->nextSeed); });
        m_menu->addButton(SpaceText::tr("Same seed again"), [this] { launch(m_finished->mode, m_finished->seed); });
        m_menu->addButton(SpaceText::tr("Watch the replay"), [this] {
            m_view->present({m_finished->rules, m_finished->seed, m_finished->loadout, m_finished->mode},
                            m_view->recording());
            resume();
        });
        m_menu->addButton(SpaceText::tr("Back"), [this] {
            showLaunch();
            m_view->setFocus();
        });
        m_menu->open(keepsFocus() || m_menu->isVisible());
    }

    std::shared_ptr<CareerFile> m_file;
    KeyBindings m_keys;
    FlightView* m_view;
    FlightMenu* m_menu;
    QLabel* m_hints;
    QToolButton* m_seed = makeToolButton("dice", SpaceText::tr("Seed"));
    QWidget* m_collect = nullptr;
    QList<QWidget*> m_flightTools;
    bool m_inFlight = false;
    Purchase m_lastBought;
    std::optional<Flight> m_finished;
    Settlement m_settlement;
};

} // namespace

QWidget* makeFlightPage(const std::shared_ptr<CareerFile>& file) {
    return new FlightPage(file);
}

} // namespace tower::space
