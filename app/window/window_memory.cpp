#include "app/window/window_memory.h"

#include "views/common/pane.h"
#include "views/common/session.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSplitter>

namespace tower {
namespace {

void rememberLayout(Session& session, const QString& key, const QString& value) {
    Preferences preferences = session.preferences();
    preferences.layout[key] = value;
    session.setPreferences(preferences);
}

QByteArray savedState(const Session& session, const QString& key) {
    return QByteArray::fromBase64(session.preferences().layout.value(key).toLatin1());
}

void followSplitters(QWidget& page, const QString& prefix, Session& session) {
    int number = 0;
    for (QSplitter* splitter : page.findChildren<QSplitter*>()) {
        const QString key = prefix + ".splitter" + QString::number(++number);
        splitter->restoreState(savedState(session, key));
        QObject::connect(splitter, &QSplitter::splitterMoved, &session, [&session, splitter, key] {
            rememberLayout(session, key, splitter->saveState().toBase64());
        });
    }
}

} // namespace

bool restorePlace(QWidget& window, const Session& session) {
    if (!window.restoreGeometry(savedState(session, "window"))) {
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

void rememberPlace(const QWidget& window, Session& session) {
    rememberLayout(session, "window", window.saveGeometry().toBase64());
}

void followPane(Pane& pane, const QString& id, Session& session) {
    pane.onPageOpened = [id, &session](const QString& pageId, QWidget& page, bool isNew) {
        rememberLayout(session, id + ".page", pageId);
        if (isNew) {
            followSplitters(page, id + u'.' + pageId, session);
        }
    };
    pane.choosePage(session.preferences().layout.value(id + ".page"));
}

} // namespace tower
