#include "tests/support/window.h"
#include "views/state/background_job.h"
#include "views/style/skin.h"

class ExampleBarTest : public QObject {
    Q_OBJECT

    static bool isMarked(const Driver& app, const QString& field) {
        return skinOf(app.the<QLineEdit>(field)) == Skin::Example;
    }

private slots:
    void exampleFiguresAreMarkedUntilReplaced() {
        const QTemporaryDir folder;
        {
            const Driver app("enemies", {}, folder.path());
            VERIFY_CONTAINS(app.labels(), "an example, not yours");
            app.type("Sword", "7");
            QVERIFY(!isMarked(app, "Sword"));
            QVERIFY(isMarked(app, "Heart cheats"));
        }
        const Driver app("enemies", {}, folder.path());
        QVERIFY(!isMarked(app, "Sword"));
        QVERIFY(isMarked(app, "Heart cheats"));
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { app.press("Start blank"); });
        QCOMPARE(app.the<QLineEdit>("Sword")->text(), "7");
        Driver::withDialogs({Driver::pressing("Replace them")}, [&] { app.press("Start blank"); });
        QVERIFY(!app.labels().contains("an example"));
        QVERIFY(!isMarked(app, "Heart cheats"));
        QCOMPARE(app.the<QLineEdit>("Heart cheats")->text() + app.the<QLineEdit>("Sword")->text(), "01");
        app.shortcut(Qt::Key_Z);
        QCOMPARE(app.the<QLineEdit>("Sword")->text(), "7");
    }

    void aReleasedProfileIsNoExampleAndANewOneIsBlank() {
        const QTemporaryDir folder;
        QVERIFY(QFile::copy(TOWER_TEST_DATA "/saved/3d4bb05/profile.json", folder.filePath("profile.json")));
        const Driver app("neutral", "rates", folder.path());
        QVERIFY(!app.labels().contains("an example"));
        const auto name = [](QWidget& dialog) {
            QTest::keyClicks(childOf<QLineEdit>(dialog), "Second");
            Driver::pressing("Create")(dialog);
        };
        Driver::withDialogs({name}, [&] { app.pick("Profile", "&New"); });
        VERIFY_CONTAINS(app.the<QToolButton>("Profile")->text(), "Second");
        QCOMPARE(app.the<QLineEdit>("Essencer")->text(), "0");
    }

    void everyPlanningPageAnswersFromEveryStart() {
        const Driver app("enemies");
        for (const char* start : {"Start blank", "Early game", "Late game"}) {
            app.trigger(start);
            for (const char* id : {"enemies", "cheats", "neutral", "prestige", "manor"}) {
                Pane& pane = app.window->openPane(static_cast<int>(paneIds().indexOf(id)));
                for (int page = 0; page < pane.pageIds().size(); ++page) {
                    pane.openPage(page);
                    BackgroundJob::finishAll();
                    QVERIFY2(!app.all<AnswerCard>().isEmpty(), qPrintable(app.labels()));
                    QVERIFY2(app.the<AnswerCard>()->isEnabled(), qPrintable(app.labels()));
                }
            }
        }
    }
};

TOWER_SUITE(ExampleBarTest)
#include "example_bar_test.moc"
