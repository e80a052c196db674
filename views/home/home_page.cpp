#include "views/home/home_page.h"

#include "models/common/text.h"
#include "models/subjects/goals.h"
#include "views/adventure/game/room_painter.h"
#include "views/game/sprites.h"
#include "views/layout/boxes.h"
#include "views/layout/flow_layout.h"
#include "views/layout/wrap_layout.h"
#include "views/state/background_job.h"
#include "views/style/buttons.h"
#include "views/style/labels.h"

#include <QGridLayout>

namespace tower {
namespace {

using adventure::PuzzleId;
using arcade::ArcadeGame;

QPixmap pictureOfPuzzle(const adventure::Puzzle& puzzle, int side, qreal pixelRatio) {
    QPixmap picture(QSize(side, side) * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    const QRect area(0, 0, side, side);
    const adventure::RoomGeometry geometry(puzzle.room, area.adjusted(4, 4, -4, -4));
    paintGround(painter, area);
    adventure::paintRoom(painter, puzzle.room, geometry, puzzle.distance);
    adventure::paintOccupants(painter, puzzle.room, geometry, puzzle.distance);
    return picture;
}

QLabel* makeHeading(const QString& text) {
    return makeLabel(text, Tone::Normal, 1.15, QFont::Bold);
}

class HomePage final : public QWidget {
public:
    HomePage(const Playing& playing, PlayRecords records, HomeLinks links)
        : m_playing(playing), m_records(std::move(records)), m_links(std::move(links)) {
        const int line = fontMetrics().height();
        auto* games = new WrapLayout(line * 9, 10);
        for (const auto& [game, sprite] : {std::pair(ArcadeGame::Adventure, "hero"),
                                           {ArcadeGame::Jumble, "cards"},
                                           {ArcadeGame::Wheel, "tokens"},
                                           {ArcadeGame::Space, "space_dragonfly"}}) {
            games->addWidget(buildTile(game, sprite));
        }
        auto* lists = new WrapLayout(line * 21, 10);
        lists->addWidget(buildGoals());
        lists->addWidget(buildSkills());
        QBoxLayout* column = makeColumn(this, 10);
        column->addWidget(buildToday());
        column->addLayout(games);
        column->addLayout(lists);
        column->addStretch();
        observe({&playing.sharedWallet, &playing.look}, this, &HomePage::refresh);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override {
        refresh();
        if (const QDate today = QDate::currentDate(); std::exchange(m_pictured, today) != today) {
            m_job.start(
                [today](const Progress& progress) {
                    const Progress::Current current(progress);
                    return adventure::makePuzzle(PuzzleId::ofDay(today));
                },
                [this](const adventure::Puzzle& puzzle) {
                    m_picture->setPixmap(pictureOfPuzzle(puzzle, m_picture->width(), devicePixelRatioF()));
                });
        }
    }

private:
    QWidget* buildToday() {
        m_picture->setFixedSize(QSize(1, 1) * fontMetrics().height() * 9);
        QPushButton* play = makePrimaryButton(ArcadeText::tr("Play today's room"));
        auto* learn = new QPushButton(ArcadeText::tr("Learn how"));
        connect(play, &QPushButton::clicked, this,
                [this] { m_links.openPuzzle(PuzzleId::ofDay(QDate::currentDate())); });
        connect(learn, &QPushButton::clicked, this, [this] { m_links.openPuzzle({PuzzleId::Kind::Lesson, 1}); });
        auto* buttons = new FlowLayout(6, 6);
        buttons->addWidget(play);
        buttons->addWidget(learn);
        QBoxLayout* words = makeColumn(nullptr, 6);
        words->addWidget(m_day);
        words->addWidget(m_today);
        words->addStretch();
        words->addLayout(buttons);
        QFrame* panel = makePanel();
        QBoxLayout* row = makeRow(panel, 14, {12, 12, 12, 12});
        row->addWidget(m_picture, 0, Qt::AlignTop);
        row->addLayout(words, 1);
        return panel;
    }

    QWidget* buildTile(ArcadeGame game, const QString& sprite) {
        auto* picture = new QLabel;
        picture->setPixmap(spritePixmap(sprite, 36, devicePixelRatioF()));
        QLabel* best = m_bests[game] = makeParagraph({}, Tone::Muted, 0.9);
        best->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        auto* play = new QPushButton(arcade::arcadeGameName(game));
        connect(play, &QPushButton::clicked, this,
                [this, game] { m_links.openPane(arcade::arcadeGameIds().at(static_cast<int>(game))); });
        QFrame* panel = makePanel();
        QBoxLayout* column = makeColumn(panel, 5, {10, 10, 10, 8});
        column->addWidget(picture, 0, Qt::AlignHCenter);
        column->addWidget(play);
        column->addWidget(best, 1);
        return panel;
    }

    std::vector<PlayGoal> goals() const {
        return playGoals(m_records.puzzles->records(), m_playing.wallet(), m_records.career->career());
    }

    QWidget* buildGoals() {
        QFrame* panel = makePanel();
        QBoxLayout* column = makeColumn(panel, 10, {14, 10, 14, 12});
        column->addWidget(makeHeading(ArcadeText::tr("Goals")));
        for (const PlayGoal& goal : goals()) {
            const GoalRow& added = m_goals.emplace_back(GoalRow{new QLabel, makeLabel({}, Tone::Muted)});
            added.star->setPixmap(spritePixmap("star", 22, devicePixelRatioF()));
            QBoxLayout* row = makeRow(nullptr, 8);
            row->addWidget(added.star);
            row->addWidget(makeParagraph(goal.text, Tone::Normal), 1);
            row->addWidget(added.progress);
            column->addLayout(row);
        }
        column->addStretch();
        return panel;
    }

    QWidget* buildSkills() const {
        auto* grid = new QGridLayout;
        grid->setSpacing(6);
        grid->setColumnStretch(1, 1);
        for (int skill = 0; skill < arcade::skillIds().size(); ++skill) {
            const ListRow& row = rowOf(m_playing.book()->rule("arcade.skills").rows, skill);
            QPushButton* toggle = makeSwitch(row.label("name"));
            const auto show = [toggle, skill, &playing = m_playing] {
                toggle->setChecked(playing.wallet().skills[static_cast<arcade::Skill>(skill)]);
            };
            show();
            observe({&m_playing.sharedWallet}, toggle, show);
            connect(toggle, &QPushButton::clicked, this, [this, skill](bool isOn) {
                m_playing.sharedWallet.change(
                    [=](arcade::Wallet& wallet) { wallet.skills[static_cast<arcade::Skill>(skill)] = isOn; });
            });
            grid->addWidget(toggle, skill, 0);
            grid->addWidget(makeParagraph(row.label("effect"), Tone::Muted, 0.9), skill, 1);
        }
        QFrame* panel = makePanel();
        QBoxLayout* column = makeColumn(panel, 8, {14, 10, 14, 12});
        column->addWidget(makeHeading(ArcadeText::tr("Skills, free to switch on")));
        column->addLayout(grid);
        column->addStretch();
        return panel;
    }

    QString bestIn(ArcadeGame game) const {
        const arcade::Wallet& wallet = m_playing.wallet();
        const NumberFormat format = m_playing.numberFormat();
        const space::Career& career = m_records.career->career();
        if (game == ArcadeGame::Adventure && wallet.bestDistance > 0) {
            return ArcadeText::tr("Best: distance %1").arg(wallet.bestDistance);
        }
        if (game == ArcadeGame::Space && !career.scores.empty()) {
            return ArcadeText::tr("Best score: %1").arg(format.count(career.scores.front().score));
        }
        if (const auto* shortRun = game == ArcadeGame::Space ? career.bestOf(space::Mode::Short) : nullptr) {
            return ArcadeText::tr("Best short run: %1").arg(format.count(shortRun->result.score));
        }
        if (const qint64 tokens = wallet.bestWins.value(arcade::arcadeGameIds().at(static_cast<int>(game)));
            tokens > 0) {
            return ArcadeText::tr("Most tokens in one game: %1").arg(format.count(tokens));
        }
        return ArcadeText::tr("No best yet");
    }

    QString todayText() const {
        const adventure::PuzzleRecords& records = m_records.puzzles->records();
        const QDate today = QDate::currentDate();
        const adventure::PuzzleResult* result = records.find(PuzzleId::ofDay(today));
        const int streak = records.streak(today);
        const QString state = result ? ArcadeText::tr("Cleared: %1").arg(adventure::starsText(result->stars))
                                     : ArcadeText::tr("Everyone gets this room today. Time your bombs, and clear "
                                                      "it with as many hearts left as you can.");
        return streak > 0 ? state + u'\n' + AdventureText::tr("Your streak is %n day(s).", nullptr, streak) : state;
    }

    void refresh() {
        m_day->setText(PuzzleId::ofDay(QDate::currentDate()).title());
        m_today->setText(todayText());
        for (const auto& [game, label] : m_bests) {
            label->setText(bestIn(game));
        }
        const std::vector<PlayGoal> all = goals();
        for (size_t index = 0; index < all.size(); ++index) {
            const PlayGoal& goal = all[index];
            m_goals[index].star->setEnabled(goal.isEarned());
            m_goals[index].progress->setText(goal.isEarned()
                                                 ? ArcadeText::tr("Earned")
                                                 : ArcadeText::tr("%1 of %2").arg(goal.done).arg(goal.needed));
        }
    }

    struct GoalRow {
        QLabel* star;
        QLabel* progress;
    };

    const Playing& m_playing;
    PlayRecords m_records;
    HomeLinks m_links;
    QLabel* m_picture = new QLabel;
    QLabel* m_day = makeParagraph({}, Tone::Normal, 1.25);
    QLabel* m_today = makeParagraph();
    std::map<ArcadeGame, QLabel*> m_bests;
    std::vector<GoalRow> m_goals;
    QDate m_pictured;
    BackgroundJob m_job;
};

} // namespace

QWidget* makeHomePage(const Playing& playing, const PlayRecords& records, const HomeLinks& links) {
    return new HomePage(playing, records, links);
}

} // namespace tower
