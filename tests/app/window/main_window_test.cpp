#include "app/language.h"
#include "tests/support/window.h"
#include "views/style/theme.h"

#include <QListWidget>

class MainWindowTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { useLanguage(QLocale::English); }

    void aThemeFromAFlagIsNotSaved() {
        const QTemporaryDir folder;
        Driver app("enemies", {}, folder.path());
        const auto savedTheme = [&] {
            app.session.folder.saveNow();
            return Json::parse(contentsOf(folder.filePath("preferences.json"))).textOr(u"theme");
        };
        app.saved.useThemeForNow(ThemeChoice::Dark);
        QCOMPARE(Theme::current().window, Theme::dark().window);
        QCOMPARE(savedTheme(), "light");
        app.trigger("Light");
        app.trigger("Dark");
        QCOMPARE(savedTheme(), "dark");
    }

    void theWelcomeLeadsToEachJob() {
        const Driver app("manor");
        for (const auto& [button, pane] : {std::pair("Plan the Neutral experiment", "neutral"),
                                           {"Check a page", "wiki"},
                                           {"Go to the Arcade", "arcade"}}) {
            app.window->showWelcome();
            app.press(button);
            QCOMPARE(app.session.layout->pane, pane);
        }
    }

    void anExtraIsListedOnlyWhileItIsOpen() {
        const Driver app("enemies");
        const auto* list = app.the<QListWidget>("Panes");
        const auto manor = static_cast<int>(paneIds().indexOf("manor"));
        QVERIFY(list->isRowHidden(manor));
        app.pick("Extras", "Manor – Plan your upgrades");
        QCOMPARE(app.session.layout->pane, "manor");
        QVERIFY(!list->isRowHidden(manor));
        app.open("cheats");
        QVERIFY(list->isRowHidden(manor));
    }

    void aLongerProfileNameGetsItsRoom() {
        Driver app("enemies");
        ProfileList profiles = app.session.profiles.profileList();
        profiles.rename("Weekend account");
        app.session.profiles.setProfileList(profiles);
        settle(app, app.window->size());
        const auto* picker = app.the<QToolButton>("Profile");
        QVERIFY(picker->width() >= picker->sizeHint().width());
        QVERIFY(app.window->menuBar()->rect().contains(picker->geometry()));
    }

    void theWindowCanStayOnTop() {
        const Driver app("enemies");
        app.trigger("Always on top");
        QVERIFY(app.window->windowFlags().testFlag(Qt::WindowStaysOnTopHint));
        QVERIFY(app.window->isVisible());
    }

    void germanHasItsWordsPluralsAndNumbers() {
        useLanguage(QLocale::German);
        const Driver app("manor");
        VERIFY_CONTAINS(app.answers(), "Arbeitskosten");
        VERIFY_CONTAINS(app.answers(), "1.260 Gold");
        VERIFY_CONTAINS(app.answers(), "R\u00e4nge:");
        QCOMPARE(ruleText("Enemies in a room"), "Gegner in einem Raum");
    }
};

TOWER_SUITE(MainWindowTest)
#include "main_window_test.moc"
