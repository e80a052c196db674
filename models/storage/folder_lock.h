#pragma once

#include <QLockFile>

namespace tower {

/// Makes one window the owner of a data folder, and so the only one that writes there.
class FolderLock {
public:
    enum class State {
        Owned,
        /// Owned, after a run on this machine that never let go.
        Recovered,
        OtherWindow,
        /// Or left by one: in a synced or restored folder the two look alike.
        OtherMachine,
        Released,
    };

    /// Makes the folder if need be. One that cannot be written counts as owned, and saving reports it.
    explicit FolderLock(const QString& folder);

    State state() const { return m_state; }
    bool isOwned() const { return m_state == State::Owned || m_state == State::Recovered; }
    const QString& otherMachine() const { return m_machine; }
    /// Tries for the lock again, since its holder may have closed.
    void acquire();
    /// Fails while a window on this machine holds the lock.
    void takeOver();
    void release();

private:
    bool tryLock();

    QLockFile m_file;
    State m_state = State::Owned;
    QString m_machine;
};

} // namespace tower
