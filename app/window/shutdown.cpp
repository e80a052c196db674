#include "app/window/shutdown.h"

#include "app/window/unsaved_work.h"
#include "views/state/data_folder.h"

#include <QGuiApplication>
#include <QSessionManager>
#include <QSocketNotifier>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <array>
#include <csignal>
#endif

namespace tower {
namespace {

void exitQuietly() {
    // Unlike quit(), this gives no window the chance to object.
    QCoreApplication::exit(0);
}

#ifdef Q_OS_UNIX
/// A signal handler may do little but write to a pipe, which the event loop then reads.
void exitOnSignals() {
    static std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) {
        return;
    }
    auto* notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, QCoreApplication::instance());
    QObject::connect(notifier, &QSocketNotifier::activated, exitQuietly);
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        std::signal(number, [](int) { [[maybe_unused]] const auto written = write(ends[1], "x", 1); });
    }
}
#endif

} // namespace

void closeOnShutdown(DataFolder& folder) {
    QObject::connect(qApp, &QCoreApplication::aboutToQuit, &folder, &DataFolder::close);
#if QT_CONFIG(sessionmanager)
    // This only announces a logout, which may still be cancelled, so the games go on.
    QObject::connect(qApp, &QGuiApplication::commitDataRequest, &folder, [&folder](QSessionManager& session) {
        folder.saveNow();
        if (!folder.unsavedWork().isEmpty() && session.allowsInteraction()) {
            if (saveBeforeClosing(nullptr, folder)) {
                session.release();
            } else {
                session.cancel();
            }
        }
    });
#endif
#ifdef Q_OS_UNIX
    exitOnSignals();
#endif
}

} // namespace tower
