#include "app/language.h"
#include "tests/support/window.h"
#include "views/inputs/input_bar.h"
#include "views/report/report_view.h"

#include <QAccessible>
#include <QComboBox>
#include <QLayout>
#include <QScrollArea>

/// Every page at every size, and what gives way to what.
class PageLayoutTest : public QObject {
    Q_OBJECT

    /// Below the edge of a page that scrolls, nothing is cut off.
    static bool isCutOff(const QWidget& widget) {
        for (const QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
            const QRect area(widget.mapTo(outer, QPoint()), widget.size());
            if (qobject_cast<QScrollArea*>(outer->parentWidget())) {
                return area.left() < 0 || area.right() >= outer->width();
            }
            if (!outer->rect().contains(area)) {
                return true;
            }
        }
        return false;
    }

    static bool overlaps(QWidget* widget) {
        const QLayout* layout = widget->parentWidget()->layout();
        for (int index = 0; layout && layout->indexOf(widget) >= 0 && index < layout->count(); ++index) {
            const QWidget* other = layout->itemAt(index)->widget();
            if (other && other != widget && other->isVisible() &&
                other->geometry().intersects(widget->geometry())) {
                return true;
            }
        }
        return false;
    }

    static QString faultOf(QWidget* widget) {
        const bool takesKeys = (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
        const auto* label = qobject_cast<QLabel*>(widget);
        const auto* button = qobject_cast<QAbstractButton*>(widget);
        const auto* tabs = qobject_cast<QTabBar*>(widget);
        const bool isField = qobject_cast<QLineEdit*>(widget) || qobject_cast<QComboBox*>(widget) || tabs;
        if (qobject_cast<QTabBar*>(widget->parentWidget())) {
            return {};
        }
        if (takesKeys && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            return "no name";
        }
        if (label && overlaps(widget)) {
            return "overlapped";
        }
        if (button && !takesKeys) {
            return "out of Tab's reach";
        }
        if (label && !label->text().isEmpty() &&
            (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                               : label->sizeHint().width() > label->width())) {
            return "clipped";
        }
        if ((button || (tabs && !tabs->usesScrollButtons())) && !widget->hasHeightForWidth() &&
            widget->sizeHint().width() > widget->width()) {
            return "squeezed";
        }
        if (button && widget->hasHeightForWidth() && widget->heightForWidth(widget->width()) > widget->height()) {
            return "too low";
        }
        if (isField && dynamic_cast<InputBar*>(widget->parentWidget()->parentWidget()) &&
            widget->parentWidget()->toolTip().size() < 20) {
            return "no tooltip";
        }
        return (takesKeys || label) && isCutOff(*widget) ? "cut off" : "";
    }

    static void forEachPage(const Driver& app, const std::function<void(const QString&)>& check) {
        for (const QString& id : paneIds()) {
            QVERIFY(paneList().at(size_t(paneIds().indexOf(id))).help.size() > 80);
            Pane& pane = app.window->openPane(static_cast<int>(paneIds().indexOf(id)));
            for (int page = 0; page < pane.pageIds().size(); ++page) {
                pane.openPage(page);
                check(id + ' ' + pane.pageIds()[page]);
            }
        }
    }

private slots:
    void cleanup() { useLanguage(QLocale::English); }

    void everyPageFitsAndWorksByKeyboard_data() {
        QTest::addColumn<QLocale::Language>("language");
        QTest::newRow("English") << QLocale::English;
        QTest::newRow("German") << QLocale::German;
    }

    void everyPageFitsAndWorksByKeyboard() {
        QFETCH(QLocale::Language, language);
        useLanguage(language);
        const Driver app("enemies");
        int faults = 0;
        forEachPage(app, [&](const QString& page) {
            for (const QSize size : {QSize(480, 800), QSize(683, 700), QSize(1024, 640)}) {
                settle(app, size);
                QCOMPARE(app.window->size(), size);
                for (QWidget* widget : app.all<QWidget>()) {
                    if (const QString fault = faultOf(widget); !fault.isEmpty()) {
                        qWarning(
                            "%s at %d: %s: %s %s", qPrintable(page), size.width(), qPrintable(fault),
                            widget->metaObject()->className(),
                            qPrintable(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name)));
                        ++faults;
                    }
                }
            }
        });
        QCOMPARE(faults, 0);
    }

    void everyWhyOpensWithASentenceOfItsOwn() {
        const Driver app("enemies");
        QStringList bare;
        const auto note = [&](const std::optional<Derivation>& why) {
            if (why && why->remark.isEmpty()) {
                bare += why->ruleId + '|' + why->title + '|' + why->formula;
            }
        };
        forEachPage(app, [&](const QString&) {
            settle(app, {1280, 800});
            for (const AnswerCard* card : app.all<AnswerCard>()) {
                note(card->answer().explain ? conclusionOf(recorded(card->answer().explain)) : std::nullopt);
            }
            for (QTabBar* tabs : app.all<QTabBar>()) {
                for (int tab = 0; tabs->accessibleName() == "Tables" && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    const Table& table = app.the<ReportView>()->tableView().tableModel().table();
                    for (int cell = 0; table.rowCount > 0 && cell < 3 * std::ssize(table.columns); ++cell) {
                        note(table.explain(cell % 3 * (table.rowCount - 1) / 2, cell / 3));
                    }
                }
            }
        });
        bare.removeDuplicates();
        QVERIFY2(bare.isEmpty(), qPrintable(bare.join(u'\n')));
    }

    void nothingMovesWhileTyping() {
        const Driver app("neutral", "rates");
        settle(app, {683, 700});
        const auto places = [&] {
            QList<QRect> all;
            for (QWidget* widget : app.all<QWidget>()) {
                if (qobject_cast<QLineEdit*>(widget) || dynamic_cast<AnswerCard*>(widget) ||
                    qobject_cast<TableView*>(widget)) {
                    all += QRect(widget->mapTo(app.window.get(), QPoint()), widget->size());
                }
            }
            return all;
        };
        const QList<QRect> before = places();
        for (const auto& [text, said] :
             {std::pair("100B", "Sphere size = 100000000000"), std::pair("100x", "is not a number")}) {
            app.type("Sphere size", text);
            settle(app, {683, 700});
            VERIFY_CONTAINS(app.labels(), said);
            QCOMPARE(places(), before);
        }
    }

    void aColumnKeepsToOneNotation() {
        const Driver app("cheats");

        Table table{"sizes", "Sizes", 2};
        table.addPlain("huge", "Huge", QList{num("501.4e18"), num("1.044e21")}, std::identity());
        table.addPlain("large", "Large", QList{num("501.4e18"), num("2e6")}, std::identity());
        app.the<TableView>()->setTable(table, NumberFormat());
        QCOMPARE(app.cell(0, "huge") + ' ' + app.cell(1, "huge") + ' ' + app.cell(0, "large"),
                 "5.014e20 1.044e21 501.4Qi");
    }
};

TOWER_SUITE(PageLayoutTest)
#include "page_layout_test.moc"
