#include "tests/support/calc.h"
#include "tests/support/window.h"
#include "views/cavern/cavern_map.h"

namespace tower::cavern {

class CavernPaneTest : public QObject {
    Q_OBJECT

private slots:
    void theCavernFollowsItsControlsAndExportsWhatTheCommandPrints() {
        const QTemporaryDir folder;
        const Driver app("cavern");
        app.type("Seed", "7");
        app.type("Height", "40");
        QCOMPARE(app.exported("Cavern as JSON"), calc("cavern --seed 7 --height 40 --format json").output.toUtf8());
        QCOMPARE(QImage::fromData(app.exported("Cavern as PNG")).size(), QSize(112, 40) * 16);
        auto* map = app.the<CavernMap>();
        map->zoom(3);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf({26.5, 22.5}).toPoint());
        VERIFY_CONTAINS(app.labels(), "Column 26, depth 22, in the layer Shale");
        app.choose("1 Rooms");
        VERIFY_CONTAINS(app.labels(), "single blocks 0, clusters 0");
        const QString wide = writtenTo(folder.filePath("hall.txt"), QByteArray(120, '#'));
        Driver::withFile(wide, [&] { app.pick("Rooms", "Load"); });
        VERIFY_CONTAINS(app.labels(), "No place was left for: hall.");
    }
};

TOWER_SUITE(CavernPaneTest)

} // namespace tower::cavern

#include "cavern_pane_test.moc"
