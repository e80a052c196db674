#include "tests/support/window.h"

#include <QClipboard>
#include <QDialog>

class ProfileMenuTest : public QObject {
    Q_OBJECT

private slots:
    void profilesAreNamedSharedAndKept() {
        const QTemporaryDir folder;
        {
            const Driver app("enemies", {}, folder.path());
            app.type("Sword", "44");
            Driver::withDialogs({Driver::pressing("Close")}, [&] { app.trigger("Copy a share code"); });
            Driver::withFile(folder.filePath("out.json"), [&] { app.trigger("Export\u2026"); });
            app.type("Sword", "12");
            const auto enter = [](QWidget& dialog) { QTest::keyClick(childOf<QLineEdit>(dialog), Qt::Key_Return); };
            const auto retype = [&](const QString& text) {
                return [=](QWidget& dialog) {
                    childOf<QLineEdit>(dialog)->setText(text);
                    enter(dialog);
                };
            };
            const QString code = QGuiApplication::clipboard()->text();
            const auto mend = [&](QWidget& dialog) {
                VERIFY_CONTAINS(Driver::wordsIn(dialog), "cut off");
                QCOMPARE(childOf<QLineEdit>(dialog)->text(), code.left(20));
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
};

TOWER_SUITE(ProfileMenuTest)
#include "profile_menu_test.moc"
