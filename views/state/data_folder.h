#pragma once

#include "models/storage/folder_lock.h"
#include "views/state/notices.h"

#include <QTimer>

#include <optional>

namespace tower {

/// The folder of saved files, locked as a whole from the start: a window saves all of them or none.
class DataFolder : public QObject {
    Q_OBJECT

public:
    /// With an empty path nothing is loaded or saved.
    DataFolder(QString path, Notices& notices);

    const QString& path() const { return m_path; }
    const std::optional<FolderLock>& lock() const { return m_lock; }
    Notices& notices() const { return m_notices; }
    /// Empty while this window saves.
    QString whyUnsaved() const;
    void takeOver();

    /// Waiting for the disk must not hold up the repaint after a key.
    void saveSoon();
    void saveNow();
    /// Has games in progress pay out, saves, and lets go of the folder.
    void close();

signals:
    void ownerChanged();
    void saving();
    /// A game that was paid for is now played out, rather than lost.
    void closing();

private:
    QString m_path;
    Notices& m_notices;
    std::optional<FolderLock> m_lock;
    QTimer m_pause;
};

} // namespace tower
