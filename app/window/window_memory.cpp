#include "app/window/window_memory.h"

#include "views/layout/pane.h"
#include "views/report/report_view.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSplitter>

namespace tower {
namespace {

void rememberLayout(Observable<WindowLayout>& layout, const QString& key, const QString& value) {
    layout.change([&](WindowLayout& changed) { changed.states[key] = value; });
}

QByteArray savedState(const WindowLayout& layout, const QString& key) {
    return QByteArray::fromBase64(layout.states.value(key).toLatin1());
}

void followPage(QWidget& page, const QString& prefix, Observable<WindowLayout>& layout) {
    if (auto* report = page.findChild<ReportView*>()) {
        const QString key = prefix + ".table";
        report->restoreChoices(layout->states.value(key));
        QObject::connect(report, &ReportView::choicesChanged, &layout,
                         [&layout, report, key] { rememberLayout(layout, key, report->choices()); });
    }
    int number = 0;
    for (QSplitter* splitter : page.findChildren<QSplitter*>()) {
        const QString key = prefix + ".splitter" + QString::number(++number);
        splitter->restoreState(savedState(layout.get(), key));
        QObject::connect(splitter, &QSplitter::splitterMoved, &layout, [&layout, splitter, key] {
            rememberLayout(layout, key, splitter->saveState().toBase64());
        });
    }
}

} // namespace

bool restoreWindowGeometry(QWidget& window, const WindowLayout& layout) {
    if (!window.restoreGeometry(savedState(layout, "window"))) {
        return false;
    }
    // Qt only makes sure that some of the window shows.
    const QScreen* screen = QGuiApplication::screenAt(window.geometry().center());
    const QRect room = (screen ? screen : QGuiApplication::primaryScreen())->availableGeometry();
    if (!window.isMaximized() && !room.contains(window.geometry())) {
        constexpr int titleBar = 32;
        QRect place({}, window.size().boundedTo(room.size() - QSize(0, titleBar)));
        place.moveCenter(room.center() + QPoint(0, titleBar / 2));
        window.setGeometry(place);
    }
    return true;
}

void rememberWindowGeometry(const QWidget& window, Observable<WindowLayout>& layout) {
    rememberLayout(layout, "window", window.saveGeometry().toBase64());
}

void rememberPaneLayout(Pane& pane, const QString& id, Observable<WindowLayout>& layout) {
    QObject::connect(&pane, &Pane::pageOpened, &layout,
                     [id, &layout](const QString& pageId, QWidget& page, bool isNew) {
                         rememberLayout(layout, id + ".page", pageId);
                         if (isNew) {
                             followPage(page, id + u'.' + pageId, layout);
                         }
                     });
    pane.choosePage(layout->states.value(id + ".page"));
}

} // namespace tower
