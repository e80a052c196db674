#include "app/window/single_instance.h"

#include "models/common/error.h"
#include "models/common/json.h"
#include "models/common/text.h"
#include "views/dialogs/message_boxes.h"
#include "views/state/data_folder.h"

#include <QDir>
#include <QThread>
#include <QTimer>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace tower {
namespace {

/// The other window may itself be starting, on a slow disk.
constexpr int patienceMilliseconds = 10'000;
constexpr int pollMilliseconds = 20;

QString requestPathIn(const QString& folder) {
    return QDir(folder).filePath("second-start.json");
}

bool confirmTakeOver(const QString& machine) {
    return confirm(nullptr, "Tower Companion",
                   Text::tr("The computer %1 has locked your data. If Tower Companion is not open there, take it "
                            "over.")
                       .arg(machine),
                   Text::tr("Take over"));
}

/// Waits until the other window takes the request, or lets go of the lock because it was just closing.
void askOtherWindow(const QString& folder, FolderLock& lock, const QStringList& commandLine) {
#ifdef Q_OS_WIN
    // Windows lets a window come to the front only if the program in front allows it.
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    Json words = Json::array();
    for (const QString& word : commandLine) {
        words.append(word);
    }
    const QString request = requestPathIn(folder);
    within(QDir::toNativeSeparators(request), [&] { writeFile(request, words.serialise()); });
    const QDeadlineTimer deadline(patienceMilliseconds);
    while (QFile::exists(request) && !lock.isOwned() && !deadline.hasExpired()) {
        QThread::msleep(pollMilliseconds);
        lock.acquire();
    }
    const bool wasUnanswered = QFile::remove(request);
    if (wasUnanswered && !lock.isOwned()) {
        throw InputError(Cause::File, Text::tr("Tower Companion is already open, but does not answer. Close that "
                                               "window, then start again."));
    }
}

} // namespace

bool claimDataFolder(DataFolder& folder, const QStringList& commandLine) {
    FolderLock& lock = folder.lock().value();
    if (lock.state() == FolderLock::State::OtherMachine && confirmTakeOver(lock.otherMachine())) {
        lock.takeOver();
    }
    if (lock.state() == FolderLock::State::OtherWindow) {
        askOtherWindow(folder.path(), lock, commandLine);
    }
    return lock.isOwned();
}

LaterStarts::LaterStarts(const QString& folder) : m_requestPath(requestPathIn(folder)), m_watcher({folder}) {
    const auto look = [this] { takeRequest(QDeadlineTimer(patienceMilliseconds)); };
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, look);
    // A request may have come while this window was starting.
    QMetaObject::invokeMethod(this, look, Qt::QueuedConnection);
}

void LaterStarts::takeRequest(QDeadlineTimer deadline) {
    constexpr qint64 largestRequest = 65536;
    QFile file(m_requestPath);
    if (!file.exists() || deadline.hasExpired()) {
        return;
    }
    const QByteArray request = file.open(QIODevice::ReadOnly) ? file.read(largestRequest) : QByteArray();
    // Windows reports a new file while its writer, or a virus scanner, still holds it. No second report follows.
    if (!file.isOpen() || !file.remove()) {
        QTimer::singleShot(pollMilliseconds, this, [this, deadline] { takeRequest(deadline); });
        return;
    }
    const Json words = Json::parse(request);
    QStringList commandLine;
    for (const Json& word : words.items()) {
        commandLine += word.toText();
    }
    emit started(commandLine);
}

} // namespace tower
