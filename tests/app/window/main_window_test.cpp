#include "app/language.h"
#include "tests/support/window.h"
#include "views/style/theme.h"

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
