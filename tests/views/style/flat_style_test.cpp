#include "tests/support/window.h"
#include "views/state/background_job.h"
#include "views/style/buttons.h"
#include "views/style/theme.h"

#include <QScrollBar>

class FlatStyleTest : public QObject {
    Q_OBJECT

    static bool shows(QWidget& widget, const QColor& color) {
        const QImage picture = widget.grab().toImage();
        for (int pixel = 0; pixel < picture.width() * picture.height(); ++pixel) {
            if (picture.pixelColor(pixel % picture.width(), pixel / picture.width()) == color) {
                return true;
            }
        }
        return false;
    }

    static void turnDark(Driver& app) {
        app.session.look.change([](Look& look) { look.theme = ThemeChoice::Dark; });
        QCoreApplication::processEvents();
    }

private slots:
    void aScrollBarPagesAndDragsOverItsWholeLength() {
        applyTheme(ThemeChoice::Light);
        for (const Qt::Orientation way : {Qt::Vertical, Qt::Horizontal}) {
            const auto at = [&](int along) { return way == Qt::Vertical ? QPoint(5, along) : QPoint(along, 5); };
            QScrollBar bar(way);
            bar.setRange(0, 900);
            bar.setPageStep(100);
            bar.resize(way == Qt::Vertical ? QSize(10, 400) : QSize(400, 10));
            QTest::mouseClick(&bar, Qt::LeftButton, {}, at(399));
            QCOMPARE(bar.value(), 100);
            // The handle is a tenth of the bar, and now stands from 40 to 80.
            QTest::mousePress(&bar, Qt::LeftButton, {}, at(60));
            QTest::mouseMove(&bar, at(200));
            QCOMPARE(bar.value(), 450);
            QTest::mouseMove(&bar, at(380));
            QTest::mouseRelease(&bar, Qt::LeftButton, {}, at(380));
            QCOMPARE(bar.value(), 900);
            QTest::mouseClick(&bar, Qt::LeftButton, {}, at(1));
            QCOMPARE(bar.value(), 800);
        }
    }

    void fieldsAndCaptionsFollowAChangeOfTheme() {
        Driver app("enemies");
        app.type("Hearts", "x");
        auto* hearts = app.the<QLineEdit>("Hearts");
        QVERIFY(shows(*hearts, Theme::light().danger));
        turnDark(app);
        app.type("Hearts", "x");
        QVERIFY(shows(*hearts, Theme::dark().danger));
        QCOMPARE(hearts->palette().text().color(), Theme::dark().danger);
        QVERIFY(shows(*app.the<QLineEdit>("Sword"), Theme::dark().warningFill));
        const QLabel* caption = app.the<QLabel>("Sword");
        QCOMPARE(caption->palette().color(caption->foregroundRole()), Theme::dark().muted);
        app.type("Hearts", "7");
        QCOMPARE(hearts->palette().text().color(), Theme::dark().text);
        QVERIFY(shows(*hearts, Theme::dark().accentText));
        QVERIFY(!shows(*hearts, Theme::dark().danger));
    }

    void theWikisVerdictFollowsAChangeOfTheme() {
        Driver app("wiki");
        BackgroundJob::finishAll();
        turnDark(app);
        const QList<QLabel*> labels = app.all<QLabel>();
        const auto verdict =
            std::ranges::find_if(labels, [](const QLabel* label) { return label->text().endsWith("differences"); });
        QVERIFY(verdict != labels.end());
        QCOMPARE((*verdict)->palette().windowText().color(), Theme::dark().danger);
    }

    void theFocusShowsOnEveryKindOfButton() {
        const Driver app("enemies");
        QWidget* page = app.window->centralWidget();
        for (QAbstractButton* button : std::initializer_list<QAbstractButton*>{
                 new QPushButton, makePrimaryButton({}), makeActionButton({}), new QToolButton}) {
            button->setParent(page);
            button->show();
            QVERIFY(!shows(*button, Theme::light().text));
            button->setFocus();
            QVERIFY(shows(*button, Theme::light().text));
        }
    }
};

TOWER_SUITE(FlatStyleTest)
#include "flat_style_test.moc"
