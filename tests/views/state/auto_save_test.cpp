#include "app/window/saved_state.h"
#include "tests/support/window.h"

#include <QDir>
#include <QTemporaryDir>

class AutoSaveTest : public QObject {
    Q_OBJECT

private slots:
    void aFailedSaveIsTriedAgainByItself() {
        const QTemporaryDir folder;
        Driver user("enemies", {}, folder.path());
        QVERIFY(QDir(folder.path()).mkdir("profile.json"));
        user.type("Sword", "77");
        user.session.folder.saveNow();
        VERIFY_CONTAINS(user.labels(), "Your changes are not saved yet");
        QVERIFY(QDir(folder.path()).rmdir("profile.json"));
        QTRY_VERIFY_WITH_TIMEOUT(!user.labels().contains("not saved"), 60'000);
        VERIFY_CONTAINS(contentsOf(folder.filePath("profile.json")), "\"sword\": 77");
    }

    void inputsAreSavedAsTheyChange() {
        const QTemporaryDir folder;
        {
            Driver user("enemies", {}, folder.path());
            user.type("Sword", "77");
            QTRY_VERIFY(contentsOf(folder.filePath("profile.json")).contains("\"sword\": 77"));
            user.type("Armor found", "5");
        }
        Session next(folder.path());
        const SavedState saved(next);
        QVERIFY(next.notices.all().isEmpty());
        QVERIFY(next.profiles.open().adventure.player == (adventure::Player{77, 5, 20}));
    }
};

TOWER_SUITE(AutoSaveTest)
#include "auto_save_test.moc"
