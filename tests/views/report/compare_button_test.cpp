#include "tests/support/window.h"
#include "views/report/sheet.h"
#include "views/state/background_job.h"
#include "views/style/theme.h"

class CompareButtonTest : public QObject {
    Q_OBJECT

    static int swordOf(const Driver& user) { return user.session.profiles.open().adventure.player.sword; }

    static void leave(const Driver& user, const QString& choice) {
        Driver::withDialogs({Driver::pressing(choice)}, [&] { user.press("Compare"); });
    }

    static QList<Answer> answersOf(const Driver& user) {
        BackgroundJob::finishAll();
        QCoreApplication::processEvents();
        QList<Answer> answers;
        for (const AnswerCard* card : user.all<AnswerCard>()) {
            answers += card->answer();
        }
        return answers;
    }

    /// Other figures for every subject.
    static Profile trial() {
        Profile profile;
        profile.adventure.player = {50, 41, 30};
        profile.adventure.distance = 100;
        profile.adventure.cheats.tokens = 9'000'000;
        profile.neutral.state.levels[0] = 900;
        profile.neutral.state.points = {20, 11};
        profile.cards.owned.set("evil.boss", 0, true);
        profile.jumble.accuracyPercent = 90;
        profile.jumble.games = 1000;
        profile.formula.formula = "d";
        profile.manor.level = 300;
        return profile;
    }

private slots:
    void bothCurvesAndTheDifferencesShow() {
        const Driver user("enemies");
        user.choose("Hearts lost");
        user.press("Compare");
        user.type("Armor found", "32");
        VERIFY_CONTAINS(user.labels(), "Pinned: Armor found 30");

        // 11 enemies, one hit each, 2 less damage a hit.
        QCOMPARE(user.index(83, "room_damage_change").data(Qt::AccessibleTextRole), "-22 better");
        QCOMPARE(user.the<Chart>()->plot().series.size(), size_t(8));
        user.type("Armor found", "28");

        QCOMPARE(user.index(83, "room_damage_change").data(Qt::AccessibleTextRole), "+22 worse");
        user.type("Sword", "50");
        VERIFY_CONTAINS(user.answers(), "Better. Pinned: Safe up to distance 82");
        user.type("Sword", "30");
        VERIFY_CONTAINS(user.answers(), "Worse. Pinned: Safe up to distance 82");
        leave(user, "Keep the trial");
        QCOMPARE(user.the<Chart>()->plot().series.size(), size_t(4));
        QCOMPARE(user.session.profiles.open().adventure.player.armor, 28);
    }

    void theRealBuildOutlastsATrialAndARestart() {
        const QTemporaryDir folder;
        {
            const Driver user("enemies", {}, folder.path());
            user.type("Sword", "50");
            user.press("Compare");
            user.type("Sword", "99");
        }
        Driver user("enemies", {}, folder.path());
        VERIFY_CONTAINS(user.labels(), "Pinned: Sword 50");
        leave(user, "Cancel");
        QVERIFY(user.the<QAbstractButton>("Compare")->isChecked());
        QCOMPARE(swordOf(user), 99);
        leave(user, "Go back");
        QVERIFY(!user.session.profiles.pin());
        QCOMPARE(swordOf(user), 50);
        user.session.history.undo();
        QCOMPARE(swordOf(user), 99);
    }

    void theHeadingsOfChangesFitTheirTwoLines() {
        const Driver user("enemies");
        user.press("Compare");
        user.type("Sword", "44");
        user.type("Armor found", "36");
        const auto* table = user.the<TableView>();
        const QFontMetrics metrics(scaledFont(0.9, QFont::Medium));
        for (int column = 0; column < table->model()->columnCount(); ++column) {
            const QString heading = table->model()->headerData(column, Qt::Horizontal).toString();
            const QRect room(0, 0, table->columnWidth(column) - 11, 0);
            QVERIFY2(metrics.boundingRect(room, Qt::TextWordWrap, heading).height() < 3 * metrics.height() - 2,
                     qPrintable(heading));
        }
    }

    void anotherProfileCanBePinned() {
        Driver user("enemies");
        user.session.profiles.setProfileList({{"Mine"}, {{"Anna", trial()}}});
        Driver::withDialogs({Driver::pressing("Compare")}, [&] { user.trigger("Compare with profile\u2026"); });
        VERIFY_CONTAINS(user.labels(), "Anna\". Sword 50");
        user.press("Compare");
        QVERIFY(!user.session.profiles.pin());
        QVERIFY(user.session.profiles.open() == Profile());
    }

    void unlikeQuestionsAreNotPaired() {
        const Driver user("enemies");
        user.press("Compare");
        user.type("Look at distance", "100");
        QVERIFY(!user.answers().contains("Pinned"));
    }

    void everyPagePairsLikeWithLike() {
        Driver user("enemies");
        for (const QString& id : paneIds()) {
            Pane& pane = user.window->openPane(static_cast<int>(paneIds().indexOf(id)));
            for (int page = 0; page < pane.pageIds().size(); ++page) {
                user.session.profiles.setProfileList({});
                pane.openPage(page);
                const QList<Answer> before = answersOf(user);
                user.session.profiles.setProfileList({{{}, trial(), Pin{}}});
                const QList<Answer> after = answersOf(user);
                const QString place = id + ' ' + pane.pageIds()[page];
                const bool compares = !user.all<Sheet>().isEmpty() || id == "cards";
                QVERIFY2(user.labels().contains("inned") == (compares && id != "arcade"), qPrintable(place));
                for (const Answer& answer : id == "arcade" ? QList<Answer>() : after) {
                    QVERIFY2(!answer.id.isEmpty(), qPrintable(place));
                    QVERIFY2(std::ranges::count(after, answer.id, &Answer::id) == 1, qPrintable(place));
                    const auto like = std::ranges::find(before, answer.id, &Answer::id);
                    const bool differs = like != before.end() && like->headline != answer.headline;
                    QCOMPARE(answer.pinned ? answer.pinned->headline : "", differs ? like->headline : "");
                }
            }
        }
    }

    void pinnedCardsFollowTheWallet() {
        Driver user("cards", "missing");
        user.choose("Won here");
        user.press("Compare");
        user.choose("Your real game");
        QVERIFY(!user.answers().contains("Pinned"));
        user.session.sharedWallet.change(
            [](arcade::Wallet& wallet) { wallet.won.cards.set("evil.boss", 0, true); });
        VERIFY_CONTAINS(user.answers(), "Worse. Pinned: 1 of 270");
    }
};

TOWER_SUITE(CompareButtonTest)
#include "compare_button_test.moc"
