#include "app/language.h"
#include "app/window/window_memory.h"
#include "tests/support/window.h"
#include "views/game/game_ground.h"
#include "views/style/theme.h"

#include <QClipboard>
#include <QDialog>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>

#include <cmath>

class WindowTest : public QObject {
    Q_OBJECT

    /// As WCAG 2 defines it.
    static double contrast(const QColor& first, const QColor& second) {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(luminance(first), luminance(second)) / std::min(luminance(first), luminance(second));
    }

private slots:
    void cleanup() { useLanguage(QLocale::English); }

    void profilesAreNamedSharedAndKept() {
        const QTemporaryDir folder;
        {
            const Driver app("enemies", {}, folder.path());
            app.type("Sword", "44");
            Driver::withDialogs({Driver::pressing("OK")}, [&] { app.trigger("Copy a share code"); });
            Driver::withFile(folder.filePath("out.json"), [&] { app.trigger("Export\u2026"); });
            app.type("Sword", "12");
            const auto enter = [](QWidget& dialog) {
                QTest::keyClick(dialog.findChild<QLineEdit*>(), Qt::Key_Return);
            };
            const auto retype = [&](const QString& text) {
                return [=](QWidget& dialog) {
                    dialog.findChild<QLineEdit*>()->setText(text);
                    enter(dialog);
                };
            };
            const QString code = QGuiApplication::clipboard()->text();
            const auto mend = [&](QWidget& dialog) {
                VERIFY_CONTAINS(dialog.findChild<QLabel*>()->text(), "cut off");
                QCOMPARE(dialog.findChild<QLineEdit*>()->text(), code.left(20));
                retype(code)(dialog);
            };
            Driver::withDialogs({retype(code.left(20)), mend, retype("Anna")},
                                [&] { app.trigger("Paste a share code\u2026"); });
            QCOMPARE(app.window->windowTitle(), "Anna \u2013 Tower Companion");
            QCOMPARE(app.the<QLineEdit>("Sword")->text(), "44");
            Driver::withFile(folder.filePath("out.json"), [&] { app.trigger("Import\u2026"); });
            QCOMPARE(app.window->windowTitle(), "My profile 2 \u2013 Tower Companion");
        }
        const Driver again("enemies", {}, folder.path());
        QCOMPARE(again.session.profiles.open().adventure.player.sword, 44);
        QCOMPARE(again.session.profiles.profileList().others.at(0).profile.adventure.player.sword, 12);
        QCOMPARE(again.session.profiles.profileList().names().size(), 3);
    }

    void pageSplittersAndPlaceComeBackOntoTheScreen() {
        const QTemporaryDir folder;
        QList<int> sizes;
        {
            const Driver app("cheats", {}, folder.path());
            app.choose("Plan");
            QSplitterHandle* handle = app.all<QSplitter>().first()->handle(1);
            QTest::mousePress(handle, Qt::LeftButton, {}, {2, 50});
            QTest::mouseMove(handle, {-150, 50});
            QTest::mouseRelease(handle, Qt::LeftButton, {}, {2, 50});
            sizes = app.all<QSplitter>().first()->sizes();
            QVERIFY(sizes[1] > 380);
            app.window->move(9000, -7000);
            app.window->close();
        }
        Driver again("enemies", {}, folder.path());
        again.shortcut(Qt::Key_2);
        QVERIFY(again.the<QLineEdit>("Heart cheats"));
        QVERIFY(std::abs(again.all<QSplitter>().first()->sizes()[1] - sizes[1]) < 3);
        QWidget window;
        QVERIFY(restorePlace(window, again.session.layout.get()));
        QVERIFY(QGuiApplication::primaryScreen()->availableGeometry().contains(window.geometry()));
    }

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
        QVERIFY(app.window->windowFlags().testFlag(Qt::WindowStaysOnTopHint) && app.window->isVisible());
    }

    void germanHasItsWordsPluralsAndNumbers() {
        useLanguage(QLocale::German);
        const Driver app("manor");
        VERIFY_CONTAINS(app.answers(), "Arbeitskosten");
        VERIFY_CONTAINS(app.answers(), "1.260 Gold");
        VERIFY_CONTAINS(app.answers(), "R\u00e4nge:");
        QCOMPARE(ruleText("Enemies in a room"), "Gegner in einem Raum");
    }

    void textHasContrastInBothThemes() {
        for (const Theme& theme : {Theme::light(), Theme::dark()}) {
            for (const QColor& ground :
                 {theme.window, theme.surface, theme.subtle, theme.selection, theme.warningFill}) {
                for (const QColor& ink : {theme.text, theme.muted, theme.accentText, theme.danger,
                                          theme.confidences[0], theme.confidences[1], theme.confidences[2]}) {
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                }
            }
            QVERIFY(contrast(Qt::white, theme.accent) >= 4.5 && contrast(theme.sidebarText, theme.sidebar) >= 4.5);
        }
        for (const QColor& ink : {board::ink, board::dim, board::good, board::caution, board::danger}) {
            QVERIFY(contrast(ink, board::ground) >= 4.5);
        }
    }
};

TOWER_SUITE(WindowTest)
#include "window_test.moc"
