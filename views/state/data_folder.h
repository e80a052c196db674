#pragma once

#include "models/storage/folder_lock.h"
#include "views/state/notices.h"

#include <QTimer>

#include <optional>

namespace tower {

class AutoSave;

/// The folder of saved files. One window locks it as a whole, and each file in it has an AutoSave.
class DataFolder : public QObject {
    Q_OBJECT

public:
    /// With an empty path nothing is loaded or saved.
    DataFolder(QString path, Notices& notices);

    const QString& path() const { return m_path; }
    std::optional<FolderLock>& lock() { return m_lock; }
    Notices& notices() const { return m_notices; }

    /// The file is saved with the others from now on, for as long as it lives.
    void add(AutoSave& file);
    /// Saves after a short pause, so that the disk does not hold up the repaint after a key.
    void saveSoon();
    /// A file that cannot be saved is tried again on a timer.
    void saveNow();
    /// The causes of the last save's failures. Empty if it succeeded.
    const QStringList& saveFailures() const { return m_saveFailures; }

    /// Why closing now would lose work of the user's. Empty if it would not.
    QStringList unsavedWork() const;
    /// Writes the files with such work into a new folder inside `parent`, and returns it. Throws InputError.
    QString saveUnsavedWorkIn(const QString& parent) const;

    /// Ends the games in progress, so that what they pay is saved with the rest.
    void settleGames() { emit closing(); }
    /// Settles, saves, and lets go of the folder.
    void close();

signals:
    void saveFailuresChanged();
    /// A game that was paid for must now pay out, or give its stake back.
    void closing();

private:
    QString m_path;
    Notices& m_notices;
    std::optional<FolderLock> m_lock;
    QList<AutoSave*> m_files;
    QStringList m_saveFailures;
    QTimer m_saveTimer;
};

} // namespace tower
