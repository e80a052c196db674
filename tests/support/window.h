#pragma once

#include "app/window/main_window.h"
#include "app/window/saved_state.h"
#include "app/window/session.h"
#include "tests/support/dialog_watch.h"
#include "tests/support/suite.h"
#include "views/chart/chart.h"
#include "views/report/answer_card.h"
#include "views/report/table_view.h"
#include "views/report/why_panel.h"
#include "views/state/background_job.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTimer>
#include <QToolButton>

namespace tower::testing {

/// As findChild, but a missing child fails the test.
template <typename Child>
Child* childOf(const QObject& parent, const QString& objectName = {}) {
    auto* child = parent.findChild<Child*>(objectName);
    if (!child) {
        abortTest(QString("no child %1 '%2'").arg(Child::staticMetaObject.className(), objectName));
    }
    return child;
}

/// The real main window, used through key and mouse events.
class Driver {
public:
    explicit Driver(const QString& pane, const QString& page = {}, const QString& dataFolder = {})
        : session(dataFolder), saved(session) {
        session.seeds.countUp();
        session.look.change([](Look& look) { look.theme = ThemeChoice::Light; });

        window = std::make_unique<MainWindow>(session);
        Pane& opened = window->openPane(static_cast<int>(paneIds().indexOf(pane)));
        opened.openPage(std::max(0, static_cast<int>(opened.pageIds().indexOf(page))));
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        window->resize(1280, 800);
        window->show();
        if (!QTest::qWaitForWindowActive(window.get())) {
            abortTest("the window did not open");
        }
    }

    ~Driver() { session.folder.close(); }

    template <typename Widget>
    QList<Widget*> all() const {
        QList<Widget*> found;
        for (QWidget* child : window->findChildren<QWidget*>()) {
            if (auto* widget = dynamic_cast<Widget*>(child); widget && child->isVisible()) {
                found += widget;
            }
        }
        return found;
    }

    /// The visible widget with this accessible name or text.
    template <typename Widget>
    Widget* the(const QString& name = {}) const {
        for (Widget* widget : all<Widget>()) {
            if (name.isEmpty() || widget->accessibleName() == name || widget->property("text").toString() == name) {
                return widget;
            }
        }
        abortTest(QString("no visible widget named '%1'").arg(name));
    }

    /// Opens the page's fields, if they are folded.
    void unfold() const {
        for (QPushButton* button : all<QPushButton>()) {
            if (button->accessibleName() == u"Change your figures") {
                QTest::mouseClick(button, Qt::LeftButton);
            }
        }
    }

    void type(const QString& field, const QString& text) const {
        unfold();
        auto* edit = the<QLineEdit>(field);
        QTest::mouseClick(edit, Qt::LeftButton, {}, {4, 8});
        QTest::keyClick(edit, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(edit, text);
    }

    void press(const QString& button) const { QTest::mouseClick(the<QAbstractButton>(button), Qt::LeftButton); }

    void choose(const QString& tab) const {
        for (QTabBar* bar : all<QTabBar>()) {
            for (int index = 0; index < bar->count(); ++index) {
                if (bar->tabText(index) == tab) {
                    QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(index).center());
                    QCoreApplication::processEvents();
                    return;
                }
            }
        }
        abortTest(QString("no tab named '%1'").arg(tab));
    }

    void shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const {
        // Without a window manager, nothing activates the window again after a dialog.
        if (!window->isActiveWindow()) {
            window->activateWindow();
            QCoreApplication::processEvents();
        }
        QTest::keyClick(window->windowHandle(), key, modifiers);
        QCoreApplication::processEvents();
    }

    /// Fills in the file dialog that the action opens.
    static void withFile(const QString& path, const std::function<void()>& action) {
        withDialogs({choosingFile(path)}, action);
    }

    /// Handles each dialog that the action opens, in turn.
    static void withDialogs(QList<DialogHandler> handlers, const std::function<void()>& action) {
        const DialogWatch watch(std::move(handlers));
        action();
        if (watch.unusedHandlers() > 0) {
            abortTest("a dialog did not open");
        }
    }

    /// A handler that fills in a file dialog.
    static DialogHandler choosingFile(const QString& path) {
        return [path](QWidget& dialog) {
            auto* name = childOf<QLineEdit>(dialog, "fileNameEdit");
            // Under Wine, a path without its drive would count from the dialog's folder.
            name->setText(QFileInfo(path).absoluteFilePath());
            QTest::keyClick(name, Qt::Key_Return);
        };
    }

    /// A handler that presses a dialog's button.
    static DialogHandler pressing(const QString& text) {
        return [text](QWidget& dialog) {
            for (QAbstractButton* button : dialog.findChildren<QAbstractButton*>()) {
                if (button->text().remove('&') == text) {
                    button->click();
                    return;
                }
            }
            abortTest(QString("no button '%1'").arg(text));
        };
    }

    void trigger(const QString& entry) const {
        for (QAction* action : window->menuBar()->findChildren<QAction*>()) {
            if (action->text().remove('&') == entry) {
                action->trigger();
                return;
            }
        }
        abortTest(QString("no menu entry '%1'").arg(entry));
    }

    void open(const QString& pane) const {
        window->openPane(static_cast<int>(paneIds().indexOf(pane)));
        QCoreApplication::processEvents();
    }

    void pick(const QString& button, const QString& entry) const {
        QMenu* menu = the<QToolButton>(button)->menu();
        menu->popup({});
        for (QAction* action : menu->actions()) {
            if (action->text().startsWith(entry)) {
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
                return;
            }
        }
        abortTest(QString("no menu entry '%1'").arg(entry));
    }

    QByteArray exported(const QString& entry) const {
        const QTemporaryDir folder;
        withFile(folder.filePath("out.file"), [&] { pick("Export", entry); });
        return contentsOf(folder.filePath("out.file"));
    }

    QString answers() const {
        QStringList texts;
        for (const AnswerCard* card : all<AnswerCard>()) {
            texts += card->accessibleName() + " (" + card->accessibleDescription() + ')';
        }
        return texts.join('\n');
    }

    static QString wordsIn(const QWidget& parent) {
        QStringList texts;
        for (const QLabel* label : parent.findChildren<QLabel*>()) {
            if (label->isVisible()) {
                texts += label->text();
            }
        }
        return texts.join('\n');
    }

    QString labels() const { return wordsIn(*window); }

    QString reason() const { return the<WhyPanel>()->plainText(); }

    /// All of "Why?", with its calculation opened by the keyboard.
    QString why() const {
        if (reason().contains("Show the calculation")) {
            auto* browser = childOf<QTextBrowser>(*the<WhyPanel>());
            QTest::keyClick(browser, Qt::Key_Tab);
            QTest::keyClick(browser, Qt::Key_Return);
        }
        return reason();
    }

    QModelIndex index(int viewRow, const QString& key) const {
        const auto* table = the<TableView>();
        return table->model()->index(viewRow, table->tableModel().table().indexOf(key));
    }

    QString cell(int viewRow, const QString& key) const { return index(viewRow, key).data().toString(); }

    void clickCell(int viewRow, const QString& key) const {
        auto* table = the<TableView>();
        table->scrollTo(index(viewRow, key));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index(viewRow, key)).center());
    }

    DialogWatch unexpectedDialogs;
    Session session;
    SavedState saved;
    std::unique_ptr<MainWindow> window;
};

inline void settle(const Driver& app, QSize size) {
    app.window->resize(size);
    for (int round = 0; round < 12; ++round) {
        QCoreApplication::processEvents();
        BackgroundJob::finishAll();
    }
}

} // namespace tower::testing
