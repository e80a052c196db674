#include "tests/support/adventure_window.h"
#include "tests/support/window.h"
#include "views/adventure/game/board_view.h"
#include "views/state/background_job.h"
#include "views/state/saved_pairings.h"
#include "views/wiki/source_view.h"

#include <QDir>

class SavedStateTest : public QObject {
    Q_OBJECT

    static void copySavedFiles(const QString& name, const QTemporaryDir& folder) {
        for (const QFileInfo& file : QDir(TOWER_TEST_DATA "/saved/" + name).entryInfoList({"*.json"})) {
            writtenTo(folder.filePath(file.fileName()), contentsOf(file.filePath()));
        }
    }

private slots:
    void aReleasedFolderOpensInEveryPaneWithoutANotice() {
        const QTemporaryDir folder;
        copySavedFiles("35f0af5", folder);
        Driver user("wiki", {}, folder.path());
        BackgroundJob::finishAll();
        VERIFY_CONTAINS(user.the<wiki::SourceView>()->source(), "Draft note");
        QCOMPARE(wiki::SavedPairings(user.session.folder).all().values(), QStringList{"my.fire_upgrade_price"});
        for (const QString& pane : paneIds()) {
            user.open(pane);
        }
        user.open("adventure");
        QCOMPARE(gameOf(user).state().stats.turns, 2407);
        QCOMPARE(user.session.notices.all(), QStringList());
    }

    void aRunOutlastsChangesToOwnRules_data() {
        QTest::addColumn<QString>("files");
        QTest::newRow("another was added") << "own-rule-loses-run";
        QTest::newRow("it was deleted") << "deleted-own-rule";
    }

    void aRunOutlastsChangesToOwnRules() {
        QFETCH(QString, files);
        const QTemporaryDir folder;
        copySavedFiles(files, folder);
        const QJsonDocument saved = QJsonDocument::fromJson(contentsOf(folder.filePath("adventure.json")));
        Driver user("adventure", "run", folder.path());
        user.session.rules.edit("Revert", Rulebook::builtIn());
        QTest::keyClicks(user.the<adventure::BoardView>(), " ");
        QCOMPARE(gameOf(user).state().world.seed, saved["seed"].toInteger());
        QCOMPARE(gameOf(user).state().stats.turns, saved["stats"]["turns"].toInteger() + 1);
        QCOMPARE(user.session.notices.all(), QStringList());
    }
};

TOWER_SUITE(SavedStateTest)
#include "saved_state_test.moc"
