#pragma once

#include <QLockFile>

namespace tower {

/// Makes one window the owner of a data folder, and so the only one that writes there.
class FolderLock {
public:
    enum class State {
        Owned,
        /// We own the folder, and found a lock that an earlier process on this machine never released.
        Recovered,
        OtherWindow,
        /// Another machine holds the lock, or left it behind. In a synced or restored folder the two look alike.
        OtherMachine,
        Released,
    };

    /// Makes the folder if need be. A folder that cannot be written counts as owned, and saving reports the
    /// failure.
    explicit FolderLock(const QString& folder);

    State state() const { return m_state; }
    bool isOwned() const { return m_state == State::Owned || m_state == State::Recovered; }
    const QString& otherMachine() const { return m_machine; }
    /// Tries for the lock again, since its holder may have closed.
    void acquire();
    /// Removes a stale lock and takes the folder. This fails while a window on this machine holds the lock.
    void takeOver();
    void release();

private:
    bool tryLock();

    QLockFile m_file;
    State m_state = State::Owned;
    QString m_machine;
};

} // namespace tower
