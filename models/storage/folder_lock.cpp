#include "models/storage/folder_lock.h"

#include <QDir>
#include <QSysInfo>

namespace tower {
namespace {

/// Returns the machine's name as QLockFile writes it. On Windows that differs from the host name in case, and is
/// cut to 15 letters.
QString thisMachine() {
#ifdef Q_OS_WIN
    return qEnvironmentVariable("COMPUTERNAME");
#else
    return QSysInfo::machineHostName();
#endif
}

} // namespace

// Every release takes the lock of this name at its start, so different versions keep each other out too.
FolderLock::FolderLock(const QString& folder) : m_file(QDir(folder).filePath("profile.json.lock")) {
    QDir().mkpath(folder);
    m_file.setStaleLockTime(0);
    acquire();
}

void FolderLock::acquire() {
    m_state = State::Owned;
    const bool wasLocked = QFile::exists(m_file.fileName());
    if (!tryLock()) {
        m_file.getLockInfo(nullptr, &m_machine, nullptr);
        if (!m_machine.isEmpty() && m_machine != thisMachine()) {
            m_state = State::OtherMachine;
            return;
        }
        // Qt would honour for ever a lock with no owner in it, or one from before this system was reinstalled.
        takeOver();
    }
    if (wasLocked && isOwned()) {
        m_state = State::Recovered;
    }
}

void FolderLock::takeOver() {
    m_file.removeStaleLockFile();
    m_state = tryLock() ? State::Owned : State::OtherWindow;
}

bool FolderLock::tryLock() {
    return m_file.tryLock(0) || m_file.error() != QLockFile::LockFailedError;
}

void FolderLock::release() {
    m_file.unlock();
    m_state = State::Released;
}

} // namespace tower
