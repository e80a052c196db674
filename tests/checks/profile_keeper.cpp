// Opens and saves a data folder as the window does, in a process that a test can kill or starve.
// Usage: profile_keeper FOLDER look|save|pending|loop|full|stranger
#include "app/window/saved_state.h"
#include "app/window/shutdown.h"

#include <QApplication>
#include <QDeadlineTimer>

#include <cstdio>
#ifdef Q_OS_UNIX
#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#endif

namespace {

/// With "full", files cannot grow past 500 bytes. With "stranger", root's rights are given up.
bool setHardship([[maybe_unused]] const QString& mode) {
#ifdef Q_OS_UNIX
    constexpr uid_t nobody = 65534;
    const rlimit small{500, 500};
    if (mode == u"full") {
        return std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &small) == 0;
    }
    return mode != u"stranger" || geteuid() != 0 || setuid(nobody) == 0;
#else
    return true;
#endif
}

/// Its first and last fields carry the same number, so that a mix of two saves would show.
void editNext(tower::Session& session) {
    tower::Profile profile = session.profiles.open();
    profile.adventure.cheats.tokens = profile.manor.gold = profile.adventure.cheats.tokens + 1;
    session.profiles.setProfileList({{{}, profile}});
}

void saveNext(tower::Session& session) {
    editNext(session);
    session.folder.saveNow();
}

void report(const tower::Session& session) {
    const QStringList lines = QStringList{plainText(session.profiles.open().adventure.cheats.tokens),
                                          plainText(session.profiles.open().manor.gold)} +
                              session.notices.all() + session.folder.saveFailures();
    std::puts(qPrintable(lines.join(u'|')));
    std::fflush(stdout);
}

} // namespace

int main(int argc, char* argv[]) {
    const QApplication application(argc, argv);
    const QString mode = QApplication::arguments().at(2);
    if (!setHardship(mode)) {
        return 1;
    }
    tower::Session session(QApplication::arguments().at(1));
    tower::closeOnShutdown(session.folder);
    const tower::SavedState saved(session);
    if (mode == u"pending") {
        editNext(session);
        report(session);
        return QApplication::exec();
    }
    if (mode != u"look" && mode != u"loop") {
        saveNext(session);
    }
    report(session);
    // It ends by itself, should the test that was to kill it die first.
    for (const QDeadlineTimer minute(60'000); mode == u"loop" && !minute.hasExpired();) {
        saveNext(session);
    }
    return 0;
}
