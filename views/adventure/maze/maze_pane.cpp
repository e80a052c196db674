#include "views/adventure/maze/maze_pane.h"

#include "models/adventure/doorway.h"
#include "models/adventure/game/room_text.h"
#include "models/adventure/game/turn.h"
#include "models/common/text.h"
#include "views/adventure/maze/room_view.h"
#include "views/adventure/maze/world_map.h"
#include "views/common/flow_layout.h"
#include "views/common/input_bar.h"
#include "views/common/widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QSlider>
#include <QTimer>

namespace tower {
namespace {

QPushButton* makeSign(const QString& sign, const QString& name, const std::function<void()>& action) {
    auto* button = new QPushButton(sign);
    button->setAccessibleName(name);
    button->setToolTip(name);
    button->setAutoRepeat(true);
    QObject::connect(button, &QPushButton::clicked, button, action);
    return button;
}

class MazePage final : public QWidget {
public:
    MazePage(const Planning& planning, MazePane::Practise practise)
        : m_planning(planning), m_practise(std::move(practise)), m_room(new RoomView), m_map(new WorldMap),
          m_slider(new QSlider(Qt::Horizontal)), m_build(makeSwitch(Text::tr("Build"))),
          m_step(makeLabel({}, Tone::Muted, 0.9)), m_heading(makeLabel({}, Tone::Normal, 1.35, QFont::Bold)),
          m_facts(makeParagraph()) {
        QBoxLayout* left = makeColumn(nullptr, 6);
        left->addWidget(m_room, 1);
        left->addLayout(buildStepRow());
        left->addWidget(m_step);
        m_step->setMinimumWidth(1);
        QBoxLayout* body = makeRow(nullptr, 10);
        body->addLayout(left, 62);
        body->addWidget(buildSide(), 38);
        QBoxLayout* column = makeColumn(this, 8);
        column->addWidget(buildInputs());
        column->addLayout(body, 1);
        watch({&planning.profiles}, this, &MazePage::refresh);
        watch({&planning.rules}, this, &MazePage::refresh);
        connect(m_map, &WorldMap::chosen, this, [this](QPoint room) {
            Profile profile = m_planning.profile();
            profile.maze = {profile.maze.seed, room.x(), room.y()};
            m_planning.profiles.edit(Text::tr("Room"), profile);
        });
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refresh(); }
    void hideEvent(QHideEvent* /*event*/) override { m_build->setChecked(false); }

private:
    QPoint place() const { return {m_planning.profile().maze.x, m_planning.profile().maze.y}; }

    QWidget* buildInputs() {
        auto* inputs = new InputBar(m_planning);
        const auto field = [](auto MazeInputs::* part) {
            return Access<qint64>::to([part](auto& profile) -> auto& { return profile.maze.*part; });
        };
        const auto inWorld = [this] {
            return InputBar::Bounds{0, m_planning.book()->rule("adventure.world.size").count() - 1};
        };
        inputs->addCount(
            Text::tr("Seed"), field(&MazeInputs::seed), [] { return InputBar::Bounds{0, largestSeed}; }, 7);
        inputs->addCount(Text::tr("Room x"), field(&MazeInputs::x), inWorld);
        inputs->addCount(Text::tr("Room y"), field(&MazeInputs::y), inWorld);
        QPushButton* play = makePrimaryButton(Text::tr("Play from here"));
        play->setToolTip(Text::tr("Practise in this room, with the stats of the Enemies pane."));
        QToolButton* open = makeToolButton("open", Text::tr("Play a room file"));
        open->setToolTip(Text::tr("A room drawn in text, at this room's distance: # wall, . floor, @ player, E "
                                  "enemy, C chest, G gate, R rock."));
        QToolButton* exports = makeMenuButton("export", Text::tr("Export"));
        exports->menu()->addAction(Text::tr("Room as PNG…"), this,
                                   [this] { saveAs(this, "room.png", "PNG", [this] { return m_room->toPng(); }); });
        exports->menu()->addAction(Text::tr("Room as text…"), this, [this] {
            saveAs(this, "room.txt", Text::tr("text"),
                   [this] { return (drawRoom(m_room->finishedRoom()).join(u'\n') + u'\n').toUtf8(); });
        });
        connect(play, &QPushButton::clicked, this, [this] { practise({}); });
        connect(open, &QToolButton::clicked, this, [this] {
            if (const QString path = QFileDialog::getOpenFileName(this, Text::tr("Play a room file"));
                !path.isEmpty()) {
                practise(path);
            }
        });
        for (QWidget* button : std::initializer_list<QWidget*>{play, open, exports}) {
            inputs->addWidget(button);
        }
        return inputs;
    }

    QBoxLayout* buildStepRow() {
        m_slider->setAccessibleName(Text::tr("Step of the generation"));
        m_builder.setInterval(45);
        connect(m_slider, &QSlider::valueChanged, this, [this](int step) {
            m_room->showStep(step);
            m_step->setText(m_room->stepText());
            m_build->setChecked(m_build->isChecked() && step < m_slider->maximum());
        });
        connect(&m_builder, &QTimer::timeout, this, [this] { m_slider->setValue(m_slider->value() + 1); });
        connect(m_build, &QPushButton::toggled, this, [this](bool building) {
            if (building) {
                m_slider->setValue(m_slider->value() % m_slider->maximum());
                m_builder.start();
            } else {
                m_builder.stop();
            }
        });
        QBoxLayout* row = makeRow(nullptr, 10);
        row->addWidget(m_build);
        row->addWidget(m_slider, 1);
        row->addWidget(
            makeSign("‹", Text::tr("One step back"), [this] { m_slider->setValue(m_slider->value() - 1); }));
        row->addWidget(
            makeSign("›", Text::tr("One step on"), [this] { m_slider->setValue(m_slider->value() + 1); }));
        return row;
    }

    QWidget* buildSide() {
        auto* overlays = new FlowLayout(6, 6);
        const QStringList names{Text::tr("Primary tiles"), Text::tr("No-spawn zone"), Text::tr("Dead ends"),
                                Text::tr("Shortest paths")};
        for (int index = 0; index < names.size(); ++index) {
            QPushButton* overlay = makeSwitch(names[index]);
            connect(overlay, &QPushButton::toggled, this,
                    [this, index](bool on) { m_room->setOverlay(static_cast<RoomView::Overlay>(index), on); });
            overlays->addWidget(overlay);
        }
        QFrame* panel = makePanel();
        QBoxLayout* facts = makeColumn(panel, 6, {14, 10, 12, 12});
        facts->addWidget(m_heading);
        facts->addWidget(m_facts);
        facts->addLayout(overlays);
        auto* side = new QWidget;
        QBoxLayout* column = makeColumn(side, 10);
        column->addWidget(panel);
        column->addWidget(m_map, 1);
        QBoxLayout* zoom = makeRow(nullptr, 6);
        zoom->addWidget(makeParagraph(Text::tr("Click a room, drag to pan, scroll to zoom."), Tone::Muted, 0.9), 1);
        zoom->addWidget(makeSign("−", Text::tr("Zoom out"), [this] { m_map->zoom(0.5); }));
        zoom->addWidget(makeSign("+", Text::tr("Zoom in"), [this] { m_map->zoom(2); }));
        column->addLayout(zoom);
        return side;
    }

    void refresh() {
        if (!isVisible()) {
            return;
        }
        try {
            const GameRulesPtr rules = compiled<GameRules>(m_planning.book());
            const Profile& profile = m_planning.profile();
            requireRange(Text::tr("Room x"), place().x(), 0, rules->worldSize - 1);
            requireRange(Text::tr("Room y"), place().y(), 0, rules->worldSize - 1);
            const Trip trip(compiled<EnemyRules>(m_planning.book()), profile.adventure.player);
            const int distance = rules->distanceOf(place());
            const EnemyStats& enemy = rules->enemies.at(distance);
            m_room->setRoom(rules, profile.maze.seed, place());
            m_map->setScene({rules, profile.maze.seed, place(), trip.safeDistance(), trip.survivableDistance()});
            m_slider->setRange(0, m_room->stepCount());
            m_slider->setValue(m_room->stepCount());
            m_step->setText(m_room->stepText());
            m_heading->setText(Text::tr("Distance %1").arg(distance));
            const auto damage = trip.damageIn(distance);
            m_facts->setText(distance == 0
                                 ? Text::tr("The start room. We assume that it is empty.")
                                 : Text::tr("%n enemies", nullptr, enemy.count) + ". " +
                                       Text::tr("Health %1, armor %2, attack %3.")
                                           .arg(enemy.health)
                                           .arg(enemy.armor)
                                           .arg(enemy.attack) +
                                       u' ' +
                                       (damage ? Text::tr("From the doorway it costs %1 hearts; you have %2.")
                                                     .arg(*damage)
                                                     .arg(profile.adventure.player.hearts)
                                               : Text::tr("Your sword cannot hurt them.")));
        } catch (const InputError& error) {
            m_heading->setText(Text::tr("No room"));
            m_facts->setText(error.message());
        }
    }

    /// The chosen room, or the one in a file.
    void practise(const QString& path) {
        try {
            const GameRulesPtr rules = compiled<GameRules>(m_planning.book());
            const Profile& profile = m_planning.profile();
            const int distance = rules->distanceOf(place());
            rules->enemies.requireDistance(distance);
            Hero hero = heroFrom(*rules, profile.adventure.player);
            hero.keys = profile.practice.keys;
            hero.bombs = profile.practice.bombs;
            QString opening = Text::tr("Your room from the Maze pane. Change a stat to try it again; "
                                       "another seed or distance leaves it.");
            const Warn warn = [&](const QString& warning) { opening += u' ' + warning; };
            const Game game{rules, path.isEmpty() ? gameFrom(*rules, profile.maze.seed, place(),
                                                             rules->sideFacingStart(place()), hero)
                                                  : gameIn(*rules, readRoomFile(path, warn, true), distance, hero)};
            m_practise(game, opening);

        } catch (const InputError& error) {
            showError(this, Text::tr("The room was not opened"), error.message());
        }
    }

    const Planning& m_planning;
    MazePane::Practise m_practise;
    RoomView* m_room;
    WorldMap* m_map;
    QSlider* m_slider;
    QPushButton* m_build;
    QLabel* m_step;
    QLabel* m_heading;
    QLabel* m_facts;
    QTimer m_builder;
};

} // namespace

MazePane::MazePane(const Planning& planning, const Practise& practise)
    : Pane(Text::tr("Maze"),
           Text::tr("Rooms built by the wiki's method. The seeds are ours, so these are not the rooms of your real "
                    "game."),
           {{"room", Text::tr("Room"), [&planning, practise] { return new MazePage(planning, practise); }}}) {}

} // namespace tower
