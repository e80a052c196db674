#include "tests/support/window.h"
#include "views/report/report_view.h"

#include <QScrollBar>

class ReportViewTest : public QObject {
    Q_OBJECT

private slots:
    void cardsShrinkOnceTheTypingPauses() {
        ReportView view;
        auto* field = new QLineEdit(&view);
        view.resize(500, 700);
        view.show();
        field->setFocus();
        const auto answerWith = [&](const QString& detail) {
            view.setReport({{{"Question", "Headline", detail}}, {}}, NumberFormat());
            QCoreApplication::processEvents();
            return childOf<AnswerCard>(view)->height();
        };
        const int low = answerWith("Short.");
        const int tall = answerWith(QString("Many words. ").repeated(60));
        QVERIFY(tall > low);
        QCOMPARE(answerWith("Short."), tall);
        QTRY_COMPARE(childOf<AnswerCard>(view)->height(), low);
    }

    void theTableComesBeforeTheChartAndWhyOnDemand() {
        const Driver app("neutral", "plan");
        app.press("Keep them");
        settle(app, {869, 700});
        const TableView* table = app.the<TableView>();
        QCOMPARE(table->model()->rowCount(), 6);
        QCOMPARE(table->verticalScrollBar()->maximum(), 0);
        QCOMPARE(table->viewport()->visibleRegion(), QRegion(table->viewport()->rect()));
        QVERIFY(app.all<WhyPanel>().isEmpty());
        app.choose("By budget");
        app.press("Chart");
        QVERIFY(app.all<TableView>().isEmpty());
        QVERIFY(!app.all<Chart>().isEmpty());
        settle(app, {480, 800});
        QTest::mouseClick(app.the<AnswerCard>(), Qt::LeftButton);
        VERIFY_CONTAINS(app.why(), "Your growth if you spend it all now");
        app.press("Back to the table");
        QVERIFY(app.all<WhyPanel>().isEmpty());
    }

    void theTableCanHaveAllTheRoomAndThatIsRemembered() {
        const QTemporaryDir folder;
        QString chosen;
        {
            const Driver app("enemies", {}, folder.path());
            settle(app, {1280, 900});
            const QSize shared = app.the<TableView>()->size();
            app.press("Table only");
            QCoreApplication::processEvents();
            QVERIFY(app.all<Chart>().isEmpty());
            QVERIFY(app.all<WhyPanel>().isEmpty());
            QVERIFY(app.the<TableView>()->height() > shared.height() + 100);
            // An answer is pressed to see why.
            QTest::mouseClick(app.the<AnswerCard>(), Qt::LeftButton);
            settle(app, {1280, 900});
            QCOMPARE(app.the<TableView>()->size(), shared);
            app.press("Table only");
            app.the<QTabBar>("Tables")->setCurrentIndex(1);
            chosen = app.the<TableView>()->tableModel().table().name;
        }
        const Driver again("enemies", {}, folder.path());
        QVERIFY(again.all<WhyPanel>().isEmpty());
        QCOMPARE(again.the<QTabBar>("Tables")->currentIndex(), 1);
        QCOMPARE(again.the<TableView>()->tableModel().table().name, chosen);
    }
};

TOWER_SUITE(ReportViewTest)
#include "report_view_test.moc"
