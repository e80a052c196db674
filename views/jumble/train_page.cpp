#include "models/common/text.h"
#include "models/jumble/jumble_report.h"
#include "views/game/game_layout.h"
#include "views/game/sprites.h"
#include "views/inputs/input_bar.h"
#include "views/jumble/jumble_board.h"
#include "views/jumble/jumble_pages.h"
#include "views/layout/boxes.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

namespace tower::jumble {
namespace {

QString feedbackFor(std::optional<int> late) {
    if (!late) {
        return JumbleText::tr("The target was nowhere near.");
    }
    if (*late == 0) {
        return JumbleText::tr("A hit!");
    }
    return *late > 0 ? JumbleText::tr("%n tick(s) late.", nullptr, *late)
                     : JumbleText::tr("%n tick(s) early.", nullptr, -*late);
}

class JumbleTrainPage final : public QWidget {
public:
    JumbleTrainPage(const Planning& planning, const Playing& playing, std::function<void()> carryOver)
        : m_planning(planning), m_rules(compiled<JumbleRules>(playing.book())),
          m_source(m_rules->weights(m_rules->book.rule("arcade.wager.least").whole(), {})),
          m_board(new JumbleBoard(playing.seeds.fresh())),
          m_targets(makeSegments(JumbleText::tr("Target tile"), {})),
          m_speeds(makeSegments(JumbleText::tr("Speed"), {JumbleText::tr("Step"), JumbleText::tr("Slow"),
                                                          JumbleText::tr("Normal"), JumbleText::tr("Fast")})),
          m_feedback(makeParagraph({}, Tone::Normal, 1.4)), m_score(makeParagraph()),
          m_carry(new QPushButton(JumbleText::tr("Simulate with my accuracy"))) {
        for (const JumbleTile& tile : m_rules->tiles) {
            const int tab =
                m_targets->addTab(spritePixmap(JumbleBoard::spriteOf(tile), 16, devicePixelRatioF()), {});
            m_targets->setAccessibleTabName(tab, tile.row->label("name"));
            if (tile.id == planning.profile().jumble.aim) {
                m_targets->setCurrentIndex(tab);
            }
        }
        m_speeds->setCurrentIndex(1);
        layOutGame(this, m_board, buildPanel(), nullptr);
        connect(m_board, &JumbleBoard::pressed, this, &JumbleTrainPage::press);
        connect(m_board, &JumbleBoard::stepWanted, this, &JumbleTrainPage::stepOnce);
        connect(m_board, &JumbleBoard::aboutToTick, this,
                [this] { m_record.passed(m_board->game().nextIn(m_row) == target()); });
        connect(m_targets, &QTabBar::currentChanged, this, &JumbleTrainPage::restart);
        observe({&planning.profiles}, this, [this] {
            if (m_planning.profile().jumble.row != m_row + 1) {
                restart();
            }
        });
        connect(m_speeds, &QTabBar::currentChanged, this, [this] { m_board->setSpeed(speed()); });
        connect(m_carry, &QPushButton::clicked, this, [this, carryOver = std::move(carryOver)] {
            Profile profile = m_planning.profile();
            profile.jumble.aim = m_rules->tiles.at(target()).id;
            profile.jumble.accuracyPercent = accuracyPercent();
            carryOver();
            m_planning.profiles.edit(JumbleText::tr("Accuracy"), profile);
        });
        restart();
    }

private:
    Icon target() const { return static_cast<Icon>(m_targets->currentIndex()); }
    double speed() const {
        // These are the factors for Step, Slow, Normal and Fast.
        static constexpr std::array factors{0.0, 0.4, 1.0, 1.8};
        return m_rules->book.rule("jumble.speed")().toDouble() * rowOf(factors, m_speeds->currentIndex());
    }
    int accuracyPercent() const {
        return static_cast<int>(*(m_record.accuracy(m_source.chances().at(target())) * 100).round().toInteger());
    }

    QWidget* buildPanel() {
        auto* step = new QPushButton(JumbleText::tr("One tick"));
        QPushButton* stop = makePrimaryButton(JumbleText::tr("Stop"));
        connect(step, &QPushButton::clicked, this, &JumbleTrainPage::stepOnce);
        connect(stop, &QPushButton::pressed, this, &JumbleTrainPage::press);
        QBoxLayout* buttons = makeRow(nullptr, 8);
        for (QPushButton* button : {step, stop}) {
            button->setFocusPolicy(Qt::TabFocus);
            buttons->addWidget(button, 1);
        }
        QFrame* panel = makePanel();
        QBoxLayout* column = makeColumn(panel, 7, {14, 12, 14, 12});
        column->addWidget(makeParagraph(
            JumbleText::tr(
                "Each stop puts the five circled icons into the rows with their numbers. Press Space as your "
                "target passes the yellow circle. The right arrow key moves the ring one tick."),
            Tone::Normal));
        for (QTabBar* choice : {m_targets, m_speeds}) {
            column->addWidget(makeLabel(choice->accessibleName(), Tone::Muted, 0.9));
            column->addWidget(choice);
        }
        auto* inputs = new InputBar(m_planning);
        addAimedRowInput(*inputs);
        column->addWidget(inputs);
        column->addLayout(buttons);
        for (QWidget* part : std::initializer_list<QWidget*>{m_feedback, m_score, m_carry}) {
            column->addWidget(part);
        }
        column->addStretch();
        column->addWidget(m_caveat);
        return panel;
    }

    void restart() {
        m_record = {};
        m_row = m_planning.profile().jumble.row - 1;
        m_caveat->setText((JumbleText::tr("Training is free.") + u' ' + aimCaveat(m_row, false)).trimmed());
        m_board->teach(target());
        m_board->aimAt(m_row);
        dealRing();
    }

    void dealRing() {
        m_board->deal(m_rules, m_source, true, speed());
        report(JumbleText::tr("Your target is green."));
    }

    void stepOnce() {
        m_speeds->setCurrentIndex(0);
        m_board->step();
    }

    void press() {
        if (m_board->game().isOver()) {
            dealRing();
            return;
        }
        // Stopping a ring that stands still shows nothing about timing.
        const QString feedback = feedbackFor(m_record.judge(m_board->game(), target(), m_row, speed() > 0));
        m_board->stop();
        report(m_board->game().isOver() ? feedback + u' ' + JumbleText::tr("Press again for a new ring.")
                                        : feedback);
    }

    void report(const QString& feedback) {
        m_feedback->setText(feedback);
        m_score->setText(
            m_record.stops() == 0
                ? JumbleText::tr("Stops of a moving ring count towards your accuracy.")
                : JumbleText::tr(
                      "You hit %1 of %2. Leaving out the hits that luck alone would give, your accuracy is %3%.")
                      .arg(m_record.hits())
                      .arg(m_record.stops())
                      .arg(accuracyPercent()));
        m_carry->setEnabled(m_record.stops() > 0);
    }

    const Planning& m_planning;

    JumbleRulesPtr m_rules;
    IconSource m_source;
    AimRecord m_record;
    JumbleBoard* m_board;
    QTabBar* m_targets;
    QTabBar* m_speeds;
    QLabel* m_feedback;
    QLabel* m_score;
    QPushButton* m_carry;
    QLabel* m_caveat = makeParagraph();
    int m_row = 0;
};

} // namespace

QWidget* makeJumbleTrainPage(const Planning& planning, const Playing& playing, std::function<void()> carryOver) {
    return new JumbleTrainPage(planning, playing, std::move(carryOver));
}

} // namespace tower::jumble
