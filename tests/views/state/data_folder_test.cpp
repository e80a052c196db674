#include "app/window/single_instance.h"
#include "tests/support/window.h"

#include <QDir>

class DataFolderTest : public QObject {
    Q_OBJECT

private slots:
    void aLockFromAnotherMachineCanBeTakenOver() {
        const QTemporaryDir folder;
        writtenTo(folder.filePath("profile.json.lock"), "4242\ntower-companion\nold-laptop\nabc\ndef\n");
        Session session(folder.path());
        Driver::withDialogs({Driver::pressing("Cancel")}, [&] { QVERIFY(!claimDataFolder(session.folder, {})); });
        Driver::withDialogs({Driver::pressing("Take over")}, [&] { QVERIFY(claimDataFolder(session.folder, {})); });
    }
};

TOWER_SUITE(DataFolderTest)
#include "data_folder_test.moc"
