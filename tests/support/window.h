#pragma once

#include "app/window/main_window.h"
#include "app/window/saved_state.h"
#include "tests/support/suite.h"
#include "views/common/answer_card.h"
#include "views/common/chart.h"
#include "views/common/session.h"
#include "views/common/table_view.h"
#include "views/common/why_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTimer>
#include <QToolButton>

namespace tower::testing {

/// The real main window, used through key and mouse events.
class Driver {
public:
    explicit Driver(const QString& pane, const QString& page = {}, const QString& dataFolder = {})
        : session(dataFolder), saved(session) {
        session.countSeeds();
        Preferences preferences = session.preferences();
        preferences.theme = ThemeChoice::Light;
        session.setPreferences(preferences);
        window = std::make_unique<MainWindow>(session);
        Pane& opened = window->openPane(static_cast<int>(paneIds().indexOf(pane)));
        opened.openPage(std::max(0, static_cast<int>(opened.pageIds().indexOf(page))));
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        window->resize(1280, 800);
        window->show();
        if (!QTest::qWaitForWindowActive(window.get())) {
            qFatal("the window did not open");
        }
    }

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
        qFatal("no visible widget named '%s'", qPrintable(name));
    }

    void type(const QString& field, const QString& text) const {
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
        qFatal("no tab named '%s'", qPrintable(tab));
    }

    void shortcut(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier) const {
        QTest::keyClick(window->windowHandle(), key, modifiers);
        QCoreApplication::processEvents();
    }

    /// Fills in the file dialog that the action opens.
    static void withFile(const QString& path, const std::function<void()>& action) {
        QTimer::singleShot(0, [&] {
            auto* name = QApplication::activeModalWidget()->findChild<QLineEdit*>("fileNameEdit");
            name->setText(path);
            QTest::keyClick(name, Qt::Key_Return);
        });
        action();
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
        qFatal("no menu entry '%s'", qPrintable(entry));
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

    QString labels() const {
        QStringList texts;
        for (const QLabel* label : all<QLabel>()) {
            texts += label->text();
        }
        return texts.join('\n');
    }

    QString why() const { return the<WhyPanel>()->plainText(); }

    QModelIndex index(int viewRow, const QString& key) const {
        const TableModel& model = the<TableView>()->tableModel();
        return model.index(viewRow, model.table().indexOf(model.table().column(key).key));
    }

    QString cell(int viewRow, const QString& key) const { return index(viewRow, key).data().toString(); }

    void clickCell(int viewRow, const QString& key) const {
        auto* table = the<TableView>();
        table->scrollTo(index(viewRow, key));
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(index(viewRow, key)).center());
    }

    Session session;
    SavedState saved;
    std::unique_ptr<MainWindow> window;
};

} // namespace tower::testing
