#include "app/window/window_memory.h"
#include "tests/support/window.h"

#include <QScreen>
#include <QSplitter>

#include <cmath>

class WindowMemoryTest : public QObject {
    Q_OBJECT

private slots:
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
        QVERIFY(restoreWindowGeometry(window, again.session.layout.get()));
        QVERIFY(QGuiApplication::primaryScreen()->availableGeometry().contains(window.geometry()));
    }
};

TOWER_SUITE(WindowMemoryTest)
#include "window_memory_test.moc"
