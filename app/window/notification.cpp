#include "app/window/notification.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QTimer>

namespace tower {

void notify(MainWindow& window, const QString& title, const QString& text) {
    using namespace std::chrono_literals;
    QApplication::alert(&window);
    if (!QSystemTrayIcon::isSystemTrayAvailable()) {
        return;
    }
    // Qt shows notifications only for a tray icon, so there is one for as long as this is on screen.
    constexpr auto shownFor = 30'000ms;
    auto* icon = new QSystemTrayIcon(window.windowIcon(), &window);
    QObject::connect(icon, &QSystemTrayIcon::messageClicked, &window, &MainWindow::bringForward);
    icon->show();
    icon->showMessage(title, text, window.windowIcon(), shownFor.count());
    QTimer::singleShot(shownFor, icon, &QObject::deleteLater);
}

} // namespace tower
