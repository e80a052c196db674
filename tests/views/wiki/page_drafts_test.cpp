#include "tests/support/wiki.h"
#include "tests/support/window.h"
#include "views/wiki/source_view.h"

#include <QClipboard>
#include <QComboBox>
#include <QDir>

namespace tower::wiki {

class PageDraftsTest : public QObject {
    Q_OBJECT

private slots:
    void textTypedIntoTheExampleOutlastsAPasteACopyAndQuitting() {
        const QTemporaryDir folder;
        {
            const Driver user("wiki", {}, folder.path());
            QTest::keyClicks(user.the<SourceView>(), "Hi ");
            QGuiApplication::clipboard()->setText("there ");
            QTest::keyClick(user.the<SourceView>(), Qt::Key_V, Qt::ControlModifier);
            Driver::withDialogs({Driver::pressing("Cancel")}, [&] { user.press("Paste"); });
            user.press("Copy");
            Driver::withDialogs({}, [&] { QVERIFY(user.window->close()); });
        }
        {
            const Driver user("wiki", {}, folder.path());
            QCOMPARE(user.the<SourceView>()->source().left(9), "Hi there ");
            QVERIFY(user.exported("Save the page").startsWith("Hi there "));
        }
        const Driver user("wiki", {}, folder.path());
        VERIFY_CONTAINS(user.labels(), "An example");
    }

    void editsOfEveryRevisionAreKept() {
        const QTemporaryDir folder;
        const auto showRevision = [](const Driver& user, int index) {
            emit user.the<QComboBox>()->activated(index);
        };
        {
            const Driver user("wiki", {}, folder.path());
            QGuiApplication::clipboard()->setText(
                exportXml(revisionXml(11, "one") + revisionXml(12, "two") + revisionXml(13, "three")));
            user.press("Paste");
            QTest::keyClicks(user.the<SourceView>(), "3 ");
            showRevision(user, 0);
            QTest::keyClicks(user.the<SourceView>(), "1 ");
            showRevision(user, 1);
        }
        const Driver user("wiki", {}, folder.path());
        QCOMPARE(user.the<SourceView>()->source(), "3 three");
        showRevision(user, 0);
        QCOMPARE(user.the<SourceView>()->source(), "1 one");
        VERIFY_CONTAINS(user.the<QComboBox>()->currentText(), "Editor11");
    }
};

TOWER_SUITE(PageDraftsTest)

} // namespace tower::wiki

#include "page_drafts_test.moc"
